/** A list on paper: to look, cover and write; with its meanings; and as a test with its key. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Entry, SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { blankOut, hideOthers } from "../../play/list_words/blank_out.ts";
import { useClue } from "../../play/list_words/entry_text.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { Panel } from "../../ui/panels/panel.tsx";

/** About ten pages. */
const MAX_PRINTED = 200;

interface SheetProps {
  readonly list: SpellingList;
}

const SHEETS = [
  { name: () => t("Look, cover, write"), Sheet: LookCoverWrite },
  { name: () => t("Meanings"), Sheet: Meanings },
  { name: () => t("Test and key"), Sheet: TestAndKey },
] as const;

export function Sheets({ list }: SheetProps): VNode {
  const chosen = useSignal(0);
  const pages = usePrinting<HTMLDivElement>();
  const { Sheet } = SHEETS[chosen.value] ?? SHEETS[0];
  return (
    <Panel
      title={t("Sheets")}
      class="wide"
      onBack={goBack}
      actions={<Button primary icon="print" onClick={() => print()}>{t("Print")}</Button>}
    >
      <Choice
        bare
        label={t("Sheets")}
        options={[...SHEETS.keys()]}
        nameOf={(index) => SHEETS[index]?.name() ?? ""}
        value={chosen.value}
        hint={list.entries.length > MAX_PRINTED &&
          t("A sheet has the first {count, number} words.", { count: MAX_PRINTED })}
        onChange={(index) => chosen.value = index}
      />
      <div class="stack" ref={pages}>
        <Sheet list={{ ...list, entries: list.entries.slice(0, MAX_PRINTED) }} />
      </div>
    </Panel>
  );
}

interface PageProps extends SheetProps {
  readonly title: string;
  readonly columns: readonly string[];
  /** Whether a pupil writes on it, and so needs lines for a name and a date. */
  readonly isForm?: boolean;
  cells(entry: Entry): ComponentChildren;
}

function Page({ list, title, columns, isForm, cells }: PageProps): VNode {
  return (
    <section class={`worksheet ${isForm ? "to-fill" : ""}`}>
      <h2>
        <bdi translate={false}>{list.name}</bdi> · {title}
      </h2>
      {isForm && (
        <p class="blanks">
          <span>{t("Name")}</span>
          <span>{t("Date")}</span>
        </p>
      )}
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column, index) => <th key={index} scope="col">{column}</th>)}
          </tr>
        </thead>
        <tbody lang={list.language} translate={false}>
          {list.entries.map((entry, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {cells(entry)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

const wordCell = ({ text }: Entry) => <td class="listed" dir="auto">{text}</td>;

function LookCoverWrite({ list }: SheetProps): VNode {
  const tries = [t("Cover and write"), t("Check, and write again"), t("Once more")];
  return (
    <Page
      isForm
      list={list}
      title={t("Look, cover, write")}
      columns={[t("Look and say"), ...tries]}
      cells={(entry) => [wordCell(entry), ...tries.map((name) => <td key={name} />)]}
    />
  );
}

function Meanings({ list }: SheetProps): VNode {
  return (
    <Page
      list={list}
      title={t("Meanings")}
      columns={[t("Word"), t("Meanings")]}
      cells={(entry) => [wordCell(entry), <Notes key="" entry={entry} language={list.language} />]}
    />
  );
}

function Notes({ entry, language }: { readonly entry: Entry; readonly language: string }): VNode {
  return (
    <td dir="auto">
      <p>{useClue(entry, language).value}</p>
      <i>{entry.sentence}</i>
    </td>
  );
}

/** The key has the sentences whole, for the teacher to read out. */
function TestAndKey({ list }: SheetProps): VNode {
  const hasNotes = list.entries.some(({ sentence, clue }) => sentence ?? clue);
  const note = ({ text, clue = "", sentence = clue }: Entry) =>
    hasNotes && <td key="" dir="auto">{hideOthers(blankOut(sentence, text), list.entries)}</td>;
  return (
    <>
      <Page
        isForm
        list={list}
        title={t("Test")}
        columns={hasNotes ? [t("Word"), t("Clue")] : [t("Word")]}
        cells={(entry) => [<td key="word" />, note(entry)]}
      />
      <Page
        list={list}
        title={t("Answer key")}
        columns={[t("Word"), t("Clue")]}
        cells={(
          entry,
        ) => [wordCell(entry), <Notes key="" entry={entry} language={list.language} />]}
      />
    </>
  );
}
