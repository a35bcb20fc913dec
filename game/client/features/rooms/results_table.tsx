/** Pupils against words. */
import type { VNode } from "preact";
import type { WordCount } from "../../../formats/api/classes.ts";
import { countWords } from "../../../formats/api/room_runs.ts";
import type { PupilResult, RoomResults } from "../../../formats/api/rooms.ts";
import type { WordResult } from "../../../rules/report.ts";
import { numberText, t } from "../../platform/messages.ts";
import { detailText, MarkIcon, MarkLegend, resultText } from "../../play/list_words/marks.tsx";
import { Button } from "../../ui/controls/button.tsx";
import {
  byName,
  misspellingsText,
  mostMisspelled,
  runsIn,
  spelledText,
  tallyWords,
} from "./tally.ts";
import { statusText, supportsText } from "./wording.ts";

const SPELLINGS_SHOWN = 3;

interface TableProps {
  readonly results: RoomResults;
  readonly language: string;
  /** Says which try each row is, past the first. */
  readonly namesTries: boolean;
  /** The words that fit on one sheet of paper. Left out on the screen. */
  readonly page?: readonly [from: number, to: number];
  onWatch(pupil: PupilResult): void;
}

export function ResultsTable({ results, language, namesTries, page, onWatch }: TableProps): VNode {
  const [from, to] = page ?? [0];
  const tallies = tallyWords(results.words, runsIn(results)).slice(from, to);
  const hasList = results.words.length > 0;
  function rowOf(pupil: PupilResult): VNode {
    const { id, name, run } = pupil;
    const number = run?.attempt ?? run?.round ?? 0;
    const label = t("Watch {name}", { name });
    return (
      <tr key={id}>
        <th scope="row">
          <div>
            {run && <Button icon="play" label={label} onClick={() => onWatch(pupil)} />}
            <span>
              <bdi translate={false}>{name}</bdi>
              {namesTries && number > 1 && <small>{t("Try {number}", { number })}</small>}
              {run?.supports && <small>{supportsText(run.supports)}</small>}
              {(!run?.finished || run.late) && <small>{statusText(run)}</small>}
            </span>
          </div>
        </th>
        <td>{run && numberText(run.score)}</td>
        {hasList
          ? <td>{run && <Tally {...countWords(run)} />}</td>
          : <td translate={false}>{run?.bestWord?.word}</td>}
        {tallies.map((_, index) => run?.words[from + index]).map((result, index) => (
          <td key={index} class={result?.mark}>{result && <MarkCell result={result} />}</td>
        ))}
      </tr>
    );
  }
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
      <tbody>{byName(results.pupils).map(rowOf)}</tbody>
      {hasList && (
        <tfoot>
          <tr>
            <th scope="row">{spelledText(results)}</th>
            <td colSpan={2} />
            {tallies.map((tally, index) => (
              <td key={index}>
                <Tally {...tally} />
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

/** Helped words are told too, or a pupil whose device has no voice would seem to know none. */
export function Tally(
  { spelled, helped, asked, supported }: WordCount & { readonly supported?: boolean },
): VNode {
  return (
    <>
      {`${spelled}/${asked}${supported ? "*" : ""}`}
      {helped > 0 && <small>+{t("{helped} with help", { helped })}</small>}
    </>
  );
}

/** What became of one word: its mark, the answers as they were typed, and any help. */
export function MarkCell({ result }: { readonly result: WordResult }): VNode {
  const { mark, typed } = result;
  const help = detailText({ ...result, typed: [] });
  return (
    <>
      <MarkIcon mark={mark} />
      <span class="unseen">{resultText(result)}</span>
      {typed.length > 0 && <small class="typed" translate={false}>{typed.join(", ")}</small>}
      {help && <small class="hint">{help}</small>}
    </>
  );
}

/** What the signs mean, and which wrong spellings are worth a lesson. */
export function ResultsNotes(
  { results, language }: Pick<TableProps, "results" | "language">,
): VNode {
  const runs = runsIn(results);
  const hardest = mostMisspelled(tallyWords(results.words, runs));
  const words = hardest.map(({ text, misspellings }) => ({
    text,
    wrong: misspellingsText(misspellings.slice(0, SPELLINGS_SHOWN)),
  }));
  return (
    <>
      <MarkLegend results={runs.flatMap(({ words }) => words)} />
      <Misspellings title={t("Commonest misspellings")} words={words} language={language} />
    </>
  );
}

interface MisspellingsProps {
  readonly title: string;
  readonly words: readonly { readonly text: string; readonly wrong?: string }[];
  readonly language?: string;
}

export function Misspellings({ title, words, language }: MisspellingsProps): VNode | null {
  if (words.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <dl class="misspellings" lang={language} translate={false}>
        {words.map(({ text, wrong }, index) => (
          <div key={index}>
            <dt>{text}</dt>
            <dd class="typed">{wrong}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
