import type { VNode } from "preact";
import type { ScoreEntry } from "../../../formats/saves/scores.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";

export interface Row extends Pick<ScoreEntry, "id" | "name" | "score" | "bestWord"> {
  /** `null` if it is too far down to be counted. */
  readonly place: number | null;
  /** Shows the run's replay, if it has one. */
  watch?(): void;
  rename?(): void;
}

interface BoardTableProps {
  readonly rows: readonly Row[];
  /** The id of the row to mark. */
  readonly mine?: string;
  readonly language?: string;
  readonly empty?: VNode;
}

export function BoardTable(
  { rows, mine, language = DEFAULT_LANGUAGE, empty }: BoardTableProps,
): VNode {
  if (rows.length === 0) {
    return empty ?? <p class="empty">{t("No scores yet. The first place is free.")}</p>;
  }
  const hasWords = rows.some((row) => row.bestWord);
  const hasButtons = rows.some((row) => row.watch ?? row.rename);
  return (
    <div class="board-room">
      <table class={`table board ${hasWords ? "with-words" : ""}`} aria-label={t("Leaderboard")}>
        <thead>
          <tr>
            <th scope="col">{t("Place")}</th>
            <th scope="col">{t("Name")}</th>
            {hasWords && <th scope="col" class="best">{t("Best word")}</th>}
            <th scope="col" class="points">{t("Points")}</th>
            {hasButtons && (
              <th scope="col" class="watch">
                <span class="unseen">{t("Actions")}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, place, name, score, bestWord, watch, rename }) => (
            <tr key={id} aria-current={id === mine || undefined}>
              <td>{place ?? "–"}</td>
              <td>
                <bdi>{name || t("Player")}</bdi>
              </td>
              {hasWords && (
                <td class="best">
                  {bestWord && (
                    <InLanguage code={language}>
                      <BestWord text={bestWord} language={language} />
                    </InLanguage>
                  )}
                </td>
              )}
              <td class="points">{score}</td>
              {hasButtons && (
                <td class="watch">
                  {watch && (
                    <Button
                      icon="play"
                      label={t("Watch {name}", { name: name || t("Player") })}
                      onClick={watch}
                    />
                  )}
                  {rename && (
                    <Button
                      icon="pencil"
                      label={t("Rename {name}", { name: name || t("Player") })}
                      onClick={rename}
                    />
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A word of an own list is kept as the list writes it, and any other as its tiles. */
function BestWord({ text, language }: { readonly text: string; readonly language: string }): VNode {
  const word = lettersOf(language, text);
  return <DefinedWord word={word} text={word === text ? undefined : text} />;
}
