/** What became of each word of a list in one run: a page to print, and the screens that show it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { parseReplay } from "../../../formats/replay.ts";
import { type PastRun, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { gameIdOf } from "../../../rules/games.ts";
import { isLanguage } from "../../../rules/language.ts";
import { entriesOf, hasList, listLanguage } from "../../../rules/list_settings.ts";
import { markingOf } from "../../../rules/listen/deal.ts";
import type { ListenSettings } from "../../../rules/listen/state.ts";
import { needsPractice, type WordResult } from "../../../rules/report.ts";
import type { Recording, Setup } from "../../../rules/session.ts";
import { lettersOf, type SpellingList, withoutMarks } from "../../../rules/spelling_list.ts";
import { differences } from "../../../rules/written.ts";
import { GAMES } from "../../games/table.ts";
import { t, timeText } from "../../platform/messages.ts";
import { goBack, openScreen, showTitle, useIsShown } from "../../platform/navigation.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { activityText, ListWays } from "../../play/list_words/activities.ts";
import { detailText, lettersOnlyText, MarkIcon, resultText } from "../../play/list_words/marks.tsx";
import { records } from "../../play/records/records.ts";
import { reportAsync } from "../../play/replays/replaying.ts";
import { useCream } from "../../play/spelling/comfort.tsx";
import { Difference } from "../../play/spelling/word_card.tsx";
import { Button, LinkButton, PrintButton } from "../../ui/controls/button.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { usePrinting } from "../../ui/output/use_printing.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { activitySettings } from "./activities.tsx";
import { isRunOn, longListOf } from "./store.ts";

/** Past this many, the words that were not asked are counted and not named. */
const MAX_UNASKED_SHOWN = 60;
const MAX_PAST_REPORTS = 30;

export interface ReportProps {
  readonly recording: Recording;
  /** When it was played. */
  readonly at: number;
  /** By seat. A page with no name has a line to write one on. */
  readonly names: readonly string[];
}

/** The settings of a run of Learn, Practise or Test. */
function activityOf({ rules, settings }: Setup): ListenSettings | undefined {
  // The table of games pairs each with its own settings, which the types cannot say.
  return rules.needsList ? settings as ListenSettings : undefined;
}

/** The list as a run carries it. */
function listOf(setup: Setup): SpellingList {
  const { settings } = setup;
  const { ignoreAccents, ignoreCapitals } = { ...activityOf(setup) };
  const [name, language] = [settings.list?.name ?? "", listLanguage(settings)];
  return { name, language, entries: entriesOf(settings), ignoreAccents, ignoreCapitals };
}

function playedText(setup: Setup): string {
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
  const unname = <LinkButton onClick={() => isUnnamed.value = true}>{t("Someone else")}
  </LinkButton>;
  const line = (label: string, text: string | undefined, isOnScreen = false, after?: VNode) => (
    <div class={isOnScreen && text ? "" : "on-paper"}>
      <dt>{label}</dt>
      <dd>
        <bdi translate={false}>{text}</bdi>
      </dd>
      {after && <dd class="on-screen">{after}</dd>}
    </div>
  );
  return (
    <section class="list-report stack" aria-label={t("Your list")} ref={section}>
      {report.status === "failed" && <p>{t("This page did not load. Check the connection.")}</p>}
      <InLanguage code={settings.language}>
        {report.value?.seats.map((results, seat) => (
          <div key={seat} class="sheet stack">
            <h1 class="on-paper" translate={false}>Letter Rain</h1>
            <dl class="sheet-head">
              {line(t("Name"), isUnnamed.value ? "" : names[seat], true, unname)}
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

export interface ActivityClosingProps extends ReportProps {
  readonly title: string;
  /** What follows the report. */
  readonly children: ComponentChildren;
}

/** The end of Learn, Practise or Test: the report, and the next thing to do with the list. */
export function ActivityClosing({ title, children, ...report }: ActivityClosingProps): VNode {
  useCream(useIsShown());
  const { start, returnTo } = useContext(ListWays);
  const { setup } = report.recording;
  const activity = activityOf(setup)?.activity;
  const list = listOf(setup);
  const results = useLoaded(setup, () => reportAsync(report.recording)).value?.seats[0] ?? [];
  const next = activity === "practise" ? "test" : "practise";
  const only = results.flatMap(({ mark }, at) =>
    activity === "test" && needsPractice(mark) ? [at] : []
  );
  const isDone = activity === "test" && only.length === 0;
  async function backToList(): Promise<void> {
    const whole = await longListOf(list);
    returnTo(whole?.list ?? list, whole?.id);
  }
  const back = (
    <Button primary={isDone} icon="list" onClick={() => attempt(backToList)}>
      {t("Back to the list")}
    </Button>
  );
  const onward = (
    <Button
      primary
      icon="play"
      onClick={() => start({ ...activitySettings(list, next), only })}
    >
      {only.length > 0
        ? t("Practise {count, plural, one {# word} other {# words}}", { count: only.length })
        : activityText(next)}
    </Button>
  );
  const leave = <Button onClick={showTitle}>{t("Main menu")}</Button>;
  return (
    <Panel title={title} interrupts actions={[isDone ? back : onward, leave]}>
      <ListReport {...report} />
      {!isDone && back}
      {children}
    </Panel>
  );
}

/** Made again from the replay that the word book keeps, if the run was on a list. */
function reportOf({ id, at, replay }: PastRun): ReportProps[] {
  try {
    const recording = parseReplay(replay);
    if (!hasList(recording.setup.settings)) return [];
    return [{ recording, at, names: [records.get(id)?.name ?? ""] }];
  } catch {
    return []; // Its replay has made room for newer ones, or is from a newer version.
  }
}

/** The reports of one list, or else of every list. */
export function PastReports({ list }: { readonly list?: SpellingList }): VNode | null {
  const { runs } = Stored.of(WORD_BOOK).value;
  const isWanted = ({ recording }: ReportProps) => !list || isRunOn(listOf(recording.setup), list);
  const reports = useMemo(() => runs.flatMap(reportOf).filter(isWanted), [runs, list?.entries]);
  if (reports.length === 0) return null;
  const titleOf = ({ recording: { setup }, at }: ReportProps) =>
    [!list && setup.settings.list?.name, playedText(setup), timeText(at)].filter(Boolean).join(
      " · ",
    );
  return (
    <details class="past-reports">
      <summary>{t("Reports")}</summary>
      {reports.slice(0, MAX_PAST_REPORTS).map((report, index) => (
        <LinkButton
          key={index}
          onClick={() => openScreen(<PastReport {...report} />)}
        >
          {titleOf(report)}
        </LinkButton>
      ))}
    </details>
  );
}

function PastReport(report: ReportProps): VNode {
  useCream(useIsShown());
  return (
    <Panel title={playedText(report.recording.setup)} onBack={goBack}>
      <ListReport {...report} />
    </Panel>
  );
}
