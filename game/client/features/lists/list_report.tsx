import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entriesOf } from "../../../rules/list_settings.ts";
import type { WordResult } from "../../../rules/report.ts";
import { lettersOf, withoutMarks } from "../../../rules/spelling_list.ts";
import { runTitle } from "../../games/run_line.tsx";
import { listText, t, timeText } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { MarkIcon, markText } from "../../play/list_words/marks.tsx";
import { reportAsync } from "../../play/replays/replaying.ts";
import { Button } from "../../ui/controls/button.tsx";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";

/** Past this many, the words that were not asked are counted and not named. */
const MAX_UNASKED_SHOWN = 60;

export interface ReportProps extends RunProps {
  readonly record: RunRecord;
  /** The players' names, if several shared the run. */
  readonly names?: readonly string[];
}

/** After a run on a list: what became of each word, for each player. It alone is printed. */
export function ListReport({ run, record, names }: ReportProps): VNode {
  const seats = useLoaded(run, () => reportAsync(run.session.recording)).value?.seats;
  const section = usePrinting<HTMLElement>();
  return (
    <section class="list-report stack" aria-label={t("Your list")} ref={section}>
      {seats?.map((results, seat) => (
        <div key={seat} class="sheet stack">
          <Head run={run} record={record} name={names?.[seat] ?? record.name} />
          <Sheet results={results} language={run.settings.language} />
        </div>
      ))}
      <Button icon="print" onClick={() => print()}>{t("Print")}</Button>
    </section>
  );
}

function Head({ run, record, name }: ReportProps & { readonly name: string }): VNode {
  const count = entriesOf(run.settings).length;
  const list = run.settings.list?.name ||
    t("{count, plural, one {# word} other {# words}}", { count });
  return (
    <>
      <h1 class="on-paper" translate={false}>Letter Rain</h1>
      <dl class="sheet-head">
        <div class={name ? "" : "on-paper"}>
          <dt>{t("Name")}</dt>
          <dd>
            <bdi translate={false}>{name}</bdi>
          </dd>
        </div>
        <div>
          <dt>{t("List")}</dt>
          <dd>
            <bdi translate={false}>{list}</bdi>
          </dd>
        </div>
        <div class="on-paper">
          <dt>{t("Game")}</dt>
          <dd>{runTitle(record)}</dd>
        </div>
        <div class="on-paper">
          <dt>{t("Date")}</dt>
          <dd>{timeText(record.at, { dateStyle: "long" })}</dd>
        </div>
      </dl>
    </>
  );
}

interface SheetProps {
  readonly results: readonly WordResult[];
  readonly language: string;
}

function Sheet({ results, language }: SheetProps): VNode {
  const asked = results.filter(({ mark }) => mark !== "not-asked");
  const unasked = results.length - asked.length;
  const spelled = asked.filter(({ mark }) => mark === "spelled").length;
  const helped = asked.filter(({ mark }) => mark === "helped").length;
  return (
    <>
      <h2>
        {asked.length === 0
          ? t("No word of the list was asked")
          : t("{spelled, number} of {asked, plural, one {# word} other {# words}} spelled", {
            spelled,
            asked: asked.length,
          })}
      </h2>
      {helped > 0 && <p class="hint">{t("And {count, number} with help.", { count: helped })}</p>}
      <table class="table" aria-label={t("Words of the list")}>
        <thead>
          <tr>
            <th scope="col">{t("Word")}</th>
            <th scope="col">{t("Result")}</th>
          </tr>
        </thead>
        <tbody>
          {(unasked > MAX_UNASKED_SHOWN ? asked : results).map((result, index) => (
            <tr key={index}>
              <th scope="row" lang={language} translate={false}>
                <Written text={result.text} language={language} />
              </th>
              <td>
                <MarkIcon mark={result.mark} /> {markText(result.mark)} <Detail {...result} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unasked > MAX_UNASKED_SHOWN && (
        <p class="hint">{t("{count, number} more words were not asked.", { count: unasked })}</p>
      )}
      {asked.length > spelled && (
        <p class="hint on-screen">{t("The words to practise are in your word book.")}</p>
      )}
    </>
  );
}

/** The dictionary has no word with an apostrophe, a hyphen or a space to define. */
function Written({ text, language }: { readonly text: string; readonly language: string }): VNode {
  if (withoutMarks(text) !== text) return <b>{text}</b>;
  return <DefinedWord word={lettersOf(language, text)} text={text} />;
}

function Detail({ typed, corrected, shown }: WordResult): VNode {
  return (
    <small>
      {[
        typed.length > 0 &&
        t("Typed {tries}.", { tries: listText(typed.map((text) => t("“{text}”", { text }))) }),
        corrected && t("Right later."),
        shown && t("Shown, then covered."),
      ].filter(Boolean).join(" ")}
    </small>
  );
}
