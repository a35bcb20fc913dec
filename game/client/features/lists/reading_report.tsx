import type { VNode } from "preact";
import { type LeftOut, REASONS, type Table } from "../../../formats/word_list/types.ts";
import { MAX_OWN_WORDS } from "../../../rules/settings.ts";
import { downloadText } from "../../ui/download.ts";
import { Toggle } from "../../ui/fields.tsx";
import { plural } from "../../ui/wording.ts";
import type { ReadList } from "./reading.ts";

/** More rows than this are of no use on a screen. */
const MOST_SHOWN = 100;

interface ReportProps {
  readonly list: ReadList;
  readonly onColumns: (columns: readonly number[]) => void;
}

/** What was made of a list, shown before it is saved. */
export function ReadingReport({ list, onColumns }: ReportProps): VNode {
  const { size, words, leftOut, table } = list;
  return (
    <>
      {table && <Columns table={table} onColumns={onColumns} />}
      <ul class="chips" aria-label="Words taken">
        {words.slice(0, MOST_SHOWN).map((word) => <li key={word} class="word">{word}</li>)}
      </ul>
      {size > MOST_SHOWN && <p class="hint">and {(size - MOST_SHOWN).toLocaleString("en")} more.
      </p>}
      {size > MAX_OWN_WORDS && (
        <p class="hint">
          Each game takes up to {plural(MAX_OWN_WORDS, "word")} of a list this long.
        </p>
      )}
      {leftOut.length > 0 && <h2>Left out</h2>}
      <ul class="left-out" aria-label="Left out">
        {leftOut.slice(0, MOST_SHOWN).map((entry, index) => <li key={index}>{explain(entry)}</li>)}
      </ul>
      {leftOut.length > MOST_SHOWN && (
        <button
          type="button"
          class="link"
          onClick={() => downloadText("left-out.txt", leftOut.map(explain).join("\n"))}
        >
          Download all {leftOut.length.toLocaleString("en")}, with the reasons
        </button>
      )}
    </>
  );
}

function explain({ line, text, reason }: LeftOut): string {
  return `Line ${line}: “${text}” ${REASONS[reason]}`;
}

function Columns(
  { table, onColumns }: { readonly table: Table } & Pick<ReportProps, "onColumns">,
): VNode {
  const { columns, chosen, ambiguous } = table;
  return (
    <fieldset class="field">
      <legend>
        {ambiguous ? "Which columns hold the words? This is a guess." : "Columns read"}
      </legend>
      {columns.map(({ heading, examples }, index) => (
        <Toggle
          key={index}
          label={heading ?? `Column ${index + 1}`}
          hint={examples.join(", ")}
          value={chosen.includes(index)}
          onChange={(on) =>
            onColumns(on ? [...chosen, index] : chosen.filter((other) => other !== index))}
        />
      ))}
    </fieldset>
  );
}
