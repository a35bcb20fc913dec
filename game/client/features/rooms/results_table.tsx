import type { VNode } from "preact";
import type { PupilResult, RoomResults } from "../../../formats/api/rooms.ts";
import { numberText, t } from "../../platform/messages.ts";
import { MarkLegend } from "../../play/list_words/marks.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { MarkCell } from "./mark_cell.tsx";
import { byName, countOf, mostMisspelled, tallyWords, wordResults } from "./tally.ts";
import { spelledText, statusText, supportsText } from "./wording.ts";

const SPELLINGS_SHOWN = 3;

interface TableProps {
  readonly results: RoomResults;
  readonly language: string;
  /** Says which try each row is, past the first. */
  readonly namesTries?: boolean;
  /** The part of the list to show. */
  readonly from?: number;
  readonly to?: number;
  /** Left out on paper. */
  onWatch?(pupil: PupilResult): void;
}

/** Pupils against words. */
export function ResultsTable(props: TableProps): VNode {
  const { results, language, namesTries, from = 0, to, onWatch } = props;
  const tallies = tallyWords(results).slice(from, to);
  const hasList = results.words.length > 0;
  return (
    <table class="marks-table" aria-label={t("Results")}>
      <thead>
        <tr>
          <th scope="col">{t("Name")}</th>
          <th scope="col">{t("Score")}</th>
          <th scope="col">{hasList ? spelledText(results) : t("Best word")}</th>
          {tallies.map(({ text }, index) => (
            <th key={index} scope="col" lang={language} translate={false}>{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byName(results.pupils).map((pupil) => {
          const { id, name, run } = pupil;
          const number = run?.attempt ?? run?.round ?? 0;
          return (
            <tr key={id}>
              <th scope="row">
                <div>
                  {onWatch && run && (
                    <Button
                      icon="play"
                      label={t("Watch {name}", { name })}
                      onClick={() => onWatch(pupil)}
                    />
                  )}
                  <span>
                    <bdi translate={false}>{name}</bdi>
                    {namesTries && number > 1 && <small>{t("Try {number}", { number })}</small>}
                    {run?.supports && <small>{supportsText(run.supports)}</small>}
                    {(!run?.finished || run.late) && <small>{statusText(pupil)}</small>}
                  </span>
                </div>
              </th>
              <td>{run && numberText(run.score)}</td>
              <td translate={false}>
                {run && (hasList ? shareText(countOf(run.words)) : run.bestWord?.word)}
              </td>
              {tallies.map((_, index) => {
                const result = run?.words[from + index];
                return (
                  <td key={index} class={result?.mark}>
                    {result && <MarkCell result={result} />}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
      {hasList && (
        <tfoot>
          <tr>
            <th scope="row">{spelledText(results)}</th>
            <td colSpan={2} />
            {tallies.map((tally, index) => <td key={index}>{shareText(tally)}</td>)}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

export function shareText({ spelled, asked }: { spelled: number; asked: number }): string {
  return `${spelled}/${asked}`;
}

/** What the signs mean, and which wrong spellings are worth a lesson. */
export function ResultsNotes({ results, language }: TableProps): VNode | null {
  if (results.words.length === 0) return null;
  const hardest = mostMisspelled(tallyWords(results));
  return (
    <>
      <MarkLegend results={wordResults(results)} />
      {hardest.length > 0 && <h2>{t("Commonest misspellings")}</h2>}
      <dl class="misspellings" lang={language} translate={false}>
        {hardest.map(({ text, misspellings }, index) => (
          <div key={index}>
            <dt>{text}</dt>
            <dd>
              {misspellings.slice(0, SPELLINGS_SHOWN)
                .map(([typed, pupils]) => pupils > 1 ? `${typed} ×${pupils}` : typed).join(", ")}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
