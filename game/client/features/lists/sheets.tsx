/** A list on paper: to look, cover and write; with its meanings; and as a test with its key. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Entry, SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { blankOut, hideOthers } from "../../play/list_words/blank_out.ts";
import { useClue } from "../../play/list_words/entry_text.ts";
import { PrintButton } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { Panel } from "../../ui/panels/panel.tsx";

/** About ten pages. */
const MAX_PRINTED = 200;

interface Page {
  readonly title: string;
  /** Whether a pupil writes on it, and so needs lines for a name and a date. */
  readonly isForm?: boolean;
  /** Each column's heading and, unless it is left blank, what it shows of an entry. */
  readonly columns: readonly (readonly [string, ((entry: Entry) => ComponentChildren)?])[];
}

/** The pages of each kind of sheet, by its name. */
function sheetsOf({ entries, language }: SpellingList): Record<string, Page[]> {
  const word = ({ text }: Entry) => <b>{text}</b>;
  const notes = (entry: Entry) => <Notes entry={entry} language={language} />;
  const blanked = ({ text, clue = "", sentence = clue }: Entry) =>
    hideOthers(blankOut(sentence, text), entries);
  const clues = entries.some(({ sentence, clue }) => sentence ?? clue)
    ? [[t("Clue"), blanked] as const]
    : [];
  const tries = [[t("Cover and write")], [t("Check, and write again")], [t("Once more")]] as const;
  const [look, meanings] = [t("Look, cover, write"), t("Meanings")];
  return {
    [look]: [{ title: look, isForm: true, columns: [[t("Look and say"), word], ...tries] }],
    [meanings]: [{ title: meanings, columns: [[t("Word"), word], [meanings, notes]] }],
    [t("Test and key")]: [
      { title: t("Test"), isForm: true, columns: [[t("Word")], ...clues] },
      // The key has the sentences whole, for the teacher to read out.
      { title: t("Answer key"), columns: [[t("Word"), word], [t("Clue"), notes]] },
    ],
  };
}

export function Sheets({ list }: { readonly list: SpellingList }): VNode {
  const entries = list.entries.slice(0, MAX_PRINTED);
  const sheets = sheetsOf({ ...list, entries });
  const chosen = useSignal(t("Look, cover, write"));
  const printed = usePrinting<HTMLDivElement>();
  return (
    <Panel title={t("Sheets")} class="wide" onBack={goBack} actions={<PrintButton primary />}>
      <Choice
        bare
        label={t("Sheets")}
        options={Object.keys(sheets)}
        value={chosen.value}
        hint={list.entries.length > MAX_PRINTED &&
          t("A sheet has the first {count, number} words.", { count: MAX_PRINTED })}
        onChange={(name) => chosen.value = name}
      />
      <div class="stack" ref={printed}>
        {sheets[chosen.value]?.map(({ title, isForm, columns }) => (
          <section key={title} class={`worksheet ${isForm ? "to-fill" : ""}`}>
            <h2>
              <bdi translate={false}>{list.name}</bdi> · {title}
            </h2>
            {isForm && (
              <p class="blanks">
                <span>{t("Name")}</span>
                <span>{t("Date")}</span>
              </p>
            )}
            <Table
              columns={[
                "#",
                ...columns.map(([heading]) =>
                  heading
                ),
              ]}
              class=""
            >
              {entries.map((entry, index) => (
                <tr key={index} lang={list.language} translate={false}>
                  <th scope="row">{index + 1}</th>
                  {columns.map(([heading, show]) => (
                    <td key={heading} dir="auto">{show?.(entry)}</td>
                  ))}
                </tr>
              ))}
            </Table>
          </section>
        ))}
      </div>
    </Panel>
  );
}

function Notes({ entry, language }: { readonly entry: Entry; readonly language: string }): VNode {
  return (
    <>
      <p>{useClue(entry, language).value}</p>
      <i>{entry.sentence}</i>
    </>
  );
}
