/** A board as a table: one of the device's own, or one of the server's. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { utcDate, weekOf } from "../../../formats/api/calendar.ts";
import type { BoardEntry, BoardName, BoardPage } from "../../../formats/api/scores.ts";
import type { OwnEntry } from "../../../formats/saves/boards.ts";
import { entriesOn, type ScoreEntry } from "../../../formats/saves/scores.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t } from "../../platform/messages.ts";
import { call } from "../../platform/network/http.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { languageOfKind } from "../../play/records/kind.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { scores } from "./device_board.ts";
import { notePlaces, ownEntries } from "./own_entries.ts";

interface BoardProps<Board> {
  readonly board: Board;
  /** How many leaders to show. */
  readonly count: number;
  /** The id of an entry to mark, and to show even if it is further down. */
  readonly mine?: string;
  /** Shown if the board has no entries. */
  readonly empty?: VNode;
}

interface DeviceBoardProps extends BoardProps<string> {
  readonly game: string;
  onRename?(entry: ScoreEntry): void;
}

export function DeviceBoard(
  { game, board, count, mine, empty, onRename }: DeviceBoardProps,
): VNode {
  const rows = entriesOn(scores.value, game, board).map((entry, index) => {
    const name = entry.name || t("Player");
    const button = onRename && (
      <Button
        icon="pencil"
        label={t("Rename {name}", { name })}
        onClick={() => onRename(entry)}
      />
    );
    return { ...entry, name, place: index + 1, button };
  }).filter(({ id, place }) => place <= count || id === mine);
  return <BoardTable rows={rows} mine={mine} language={languageOfKind(board)} empty={empty} />;
}

/** By default, `mine` is this device's best entry. */
export function SharedBoard({ board, count, empty, ...props }: BoardProps<BoardName>): VNode {
  const best = bestOwnEntry(board);
  const mine = props.mine ?? best?.id;
  const query = queryOf({ rulesVersion: 1, ...board, limit: count, mine, pass: best?.pass });
  const tries = useSignal(0);
  const { status, value: page } = useLoaded(`${query} ${tries.value}`, async () => {
    const page = await call<BoardPage>(`scores?${query}`);
    if (mine) notePlaces(mine, { [board.period]: page.mine?.place });
    return page;
  });
  if (status === "loading") return <p class="empty">{t("Fetching the leaders…")}</p>;
  if (!page) {
    return (
      <p class="empty">
        {t("The shared boards cannot be reached.")}{" "}
        <LinkButton onClick={() => tries.value++}>{t("Try again")}</LinkButton>
      </p>
    );
  }

  const { entries, hidden } = page;
  function rowOf(entry: BoardEntry, place: number | null): Row {
    // A stranger's name, and what a stranger's replay spells, are not for family mode.
    const isStranger = preferences.value.family &&
      !ownEntries.value.some(({ id }) => id === entry.id);
    const name = isStranger ? t("Player") : entry.name;
    const watch = () => watchEntry(entry.id, best?.pass);
    const button = !hidden && !isStranger &&
      <Button icon="play" label={t("Watch {name}", { name })} onClick={watch} />;
    return { ...entry, place, name, bestWord: entry.bestWord?.word ?? "", button };
  }
  const rows = entries.map((entry, index) => rowOf(entry, index + 1));
  if (page.mine && !entries.some(({ id }) => id === mine)) {
    rows.push(rowOf(page.mine.entry, page.mine.place));
  }
  return (
    <>
      <BoardTable rows={rows} language={board.language} mine={mine} empty={empty} />
      {hidden && entries.length > 0 && (
        <p class="hint">{t("Words and replays are hidden until you have entered this daily.")}</p>
      )}
    </>
  );
}

/** This device's highest entry on a board. A week with no date is this week. */
function bestOwnEntry(board: BoardName): OwnEntry | undefined {
  const { game, difficulty, language, rulesVersion, period, date } = board;
  const week = weekOf(date ?? utcDate(Date.now()));
  return ownEntries.value
    .filter((entry) =>
      entry.game === game && entry.difficulty === difficulty &&
      entry.language === language && entry.rulesVersion === rulesVersion &&
      entry.daily === (period === "daily" ? date : null) &&
      (period !== "week" || weekOf(utcDate(entry.at)) === week)
    )
    .sort((a, b) => b.score - a.score)[0];
}

function watchEntry(id: string, pass: string | undefined): Promise<void> {
  return watchReplay(call(`scores/${id}/replay?${queryOf({ pass })}`));
}

function queryOf(values: object): URLSearchParams {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value));
}

interface Row extends Pick<ScoreEntry, "id" | "name" | "score" | "bestWord"> {
  /** `null` if it is too far down to be counted. */
  readonly place: number | null;
  readonly button: VNode | false | undefined;
}

interface BoardTableProps extends Pick<BoardProps<unknown>, "mine" | "empty"> {
  readonly rows: readonly Row[];
  readonly language?: string;
}

function BoardTable({ rows, mine, language = DEFAULT_LANGUAGE, empty }: BoardTableProps): VNode {
  if (rows.length === 0) {
    return empty ?? <p class="empty">{t("No scores yet. The first place is free.")}</p>;
  }
  const hasWords = rows.some((row) => row.bestWord);
  const hasButtons = rows.some((row) => row.button);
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
          {rows.map(({ id, place, name, score, bestWord, button }) => (
            <tr key={id} aria-current={id === mine || undefined}>
              <td>{place ?? "–"}</td>
              <td>
                <bdi>{name}</bdi>
              </td>
              {hasWords && <td class="best">{bestWord && wordIn(language, bestWord)}</td>}
              <td class="points">{score}</td>
              {hasButtons && <td class="watch">{button}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A word of an own list is kept as the list writes it, and any other as its tiles. */
function wordIn(language: string, text: string): VNode {
  const word = lettersOf(language, text);
  return (
    <InLanguage code={language}>
      <DefinedWord word={word} text={word === text ? undefined : text} />
    </InLanguage>
  );
}
