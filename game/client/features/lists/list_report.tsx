/** What became of each word of a list in one run: a page for the screen and for the printer. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { gameIdOf } from "../../../rules/games.ts";
import { isLanguage } from "../../../rules/language.ts";
import { entriesOf, listLanguage } from "../../../rules/list_settings.ts";
import { markingOf } from "../../../rules/listen/deal.ts";
import type { ListenSettings } from "../../../rules/listen/state.ts";
import type { WordResult } from "../../../rules/report.ts";
import type { Recording, Setup } from "../../../rules/session.ts";
import { lettersOf, withoutMarks } from "../../../rules/spelling_list.ts";
import { differences } from "../../../rules/written.ts";
import { GAMES } from "../../games/table.ts";
import { t, timeText } from "../../platform/messages.ts";
import { activityText } from "../../play/list_words/activities.ts";
import { detailText, lettersOnlyText, MarkIcon, resultText } from "../../play/list_words/marks.tsx";
import { reportAsync } from "../../play/replays/replaying.ts";
import { Difference } from "../../play/spelling/word_card.tsx";
import { LinkButton, PrintButton } from "../../ui/controls/button.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";

/** Past this many, the words that were not asked are counted and not named. */
const MAX_UNASKED_SHOWN = 60;

export interface ReportProps {
  readonly recording: Recording;
  /** When it was played. */
  readonly at: number;
  /** By seat. A page with no name has a line to write one on. */
  readonly names: readonly string[];
}

/** The settings of a run of Learn, Practise or Test. */
export function activityOf({ rules, settings }: Setup): ListenSettings | undefined {
  // The table of games pairs each with its own settings, which the types cannot say.
  return rules.needsList ? settings as ListenSettings : undefined;
}

export function playedText(setup: Setup): string {
  const activity = activityOf(setup)?.activity;
  return activity ? activityText(activity) : GAMES[gameIdOf(setup.rules)].name();
}

/** A page for each player. It alone is printed. */
export function ListReport({ recording, at, names }: ReportProps): VNode {
  const report = useLoaded(recording.setup, () => reportAsync(recording));
  const section = usePrinting<HTMLElement>();
  // The name is the last one given on this device, which a brother or sister may be using.
  const isUnnamed = useSignal(false);
  const { setup, setup: { settings } } = recording;
  const count = entriesOf(settings).length;
  const list = settings.list?.name || t("{count, plural, one {# word} other {# words}}", { count });
  const line = (label: string, text: string | undefined, isOnScreen = false) => (
    <div class={isOnScreen && text ? "" : "on-paper"}>
      <dt>{label}</dt>
      <dd>
        <bdi translate={false}>{text}</bdi>
      </dd>
    </div>
  );
  return (
    <section class="list-report stack" aria-label={t("Your list")} ref={section}>
      {report.status === "failed" && <p>{t("This page did not load. Check the connection.")}</p>}
      <InLanguage code={settings.language}>
        {report.value?.seats.map((results, seat) => (
          <div key={seat} class="sheet stack">
            <h1 class="on-paper" translate={false}>Letter Rain</h1>
            {names.length === 1 && names[0] && !isUnnamed.value && (
              <p class="on-screen other-name">
                <LinkButton onClick={() => isUnnamed.value = true}>{t("Someone else")}</LinkButton>
              </p>
            )}
            <dl class="sheet-head">
              {line(t("Name"), isUnnamed.value ? "" : names[seat], true)}
              {line(t("List"), list, true)}
              {line(t("Activity"), playedText(setup))}
              {line(t("Date"), timeText(at, { dateStyle: "long" }))}
            </dl>
            <Sheet results={results} setup={setup} />
          </div>
        ))}
      </InLanguage>
      <PrintButton />
    </section>
  );
}

function Sheet({ results, setup }: { results: readonly WordResult[]; setup: Setup }): VNode {
  const asked = results.filter(({ mark }) => mark !== "not-asked");
  const unasked = results.length - asked.length;
  const spelled = asked.filter(({ mark }) => mark === "spelled").length;
  const helped = asked.filter(({ mark }) => mark === "helped").length;
  const settings = activityOf(setup);
  const isLearning = settings?.activity === "learn";
  const notes = [
    isLearning && t("Each word was shown first, so this is not a mark."),
    !isLearning && helped > 0 && t("And {count, number} with help.", { count: helped }),
    unasked > 0 && asked.length > 0 &&
    t("{count, plural, one {# word was} other {# words were}} not asked.", { count: unasked }),
    results[0]?.lettersOnly && lettersOnlyText(),
    settings?.ignoreAccents && t("Accents were not marked."),
    settings?.ignoreCapitals && t("Capitals were not marked."),
    settings?.dictated && t("The words were read out."),
  ].filter(Boolean);

  function heading(): string {
    if (asked.length === 0) return t("No word of the list was asked");
    if (isLearning) {
      const count = helped + asked.filter(({ corrected }) => corrected).length;
      return t("{count, plural, one {# word} other {# words}} written from memory", { count });
    }
    return t("{spelled, number} of {asked, plural, one {# word} other {# words}} spelled", {
      spelled,
      asked: asked.length,
    });
  }
  return (
    <>
      <h2>{heading()}</h2>
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
      <Table label={t("Words of the list")} columns={[t("Word"), t("Result")]}>
        {(unasked > MAX_UNASKED_SHOWN ? asked : results).map((result, index) => (
          <tr key={index}>
            <th scope="row" lang={listLanguage(setup.settings)} translate={false}>
              <Written result={result} setup={setup} />
            </th>
            <td>
              <MarkIcon mark={result.mark} /> {resultText(result)}{" "}
              <small>{detailText(result)}</small>
            </td>
          </tr>
        ))}
      </Table>
      {asked.length > spelled && !isLearning && (
        <p class="hint on-screen">{t("The words to practise are in your word book.")}</p>
      )}
    </>
  );
}

/** The word, with what the first answer lacked underlined. */
function Written({ result, setup }: { readonly result: WordResult; readonly setup: Setup }): VNode {
  const { text, mark, typed: [typed = ""], lettersOnly } = result;
  const language = listLanguage(setup.settings);
  const settings = activityOf(setup);
  if (mark === "misspelled" && settings && !lettersOnly) {
    return <Difference steps={differences(typed, text, markingOf(settings))} side="wanted" />;
  }
  // The dictionary has no word with an apostrophe, a hyphen or a space to define.
  if (withoutMarks(text) !== text || !isLanguage(language)) return <bdi>{text}</bdi>;
  return <DefinedWord word={lettersOf(language, text)} text={text} />;
}
