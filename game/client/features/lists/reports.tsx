/** The screens that show a report: the end of an activity, and any earlier run on a list. */
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { parseReplay } from "../../../formats/replay.ts";
import { type PastRun, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { entriesOf, hasList, listLanguage } from "../../../rules/list_settings.ts";
import { needsPractice } from "../../../rules/report.ts";
import { t, timeText } from "../../platform/messages.ts";
import { goBack, openScreen, showTitle, useIsShown } from "../../platform/navigation.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { activityText, ListWays } from "../../play/list_words/activities.ts";
import { records } from "../../play/records/records.ts";
import { reportAsync } from "../../play/replays/replaying.ts";
import { useCream } from "../../play/spelling/comfort.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { activitySettings } from "./activities.tsx";
import { activityOf, ListReport, playedText, type ReportProps } from "./list_report.tsx";

const MAX_PAST_REPORTS = 30;

export interface ActivityClosingProps extends ReportProps {
  readonly title: string;
  /** What follows the report. */
  readonly children: ComponentChildren;
}

/** The end of Learn, Practise or Test: the report, and the next thing to do with the list. */
export function ActivityClosing({ title, children, ...report }: ActivityClosingProps): VNode {
  useCream(useIsShown());
  const { start, open } = useContext(ListWays);
  const { setup, setup: { settings } } = report.recording;
  const { activity, ignoreAccents, ignoreCapitals } = { ...activityOf(setup) };
  const [name, language] = [settings.list?.name ?? "", listLanguage(settings)];
  const list = { name, language, entries: entriesOf(settings), ignoreAccents, ignoreCapitals };
  const results = useLoaded(setup, () => reportAsync(report.recording)).value?.seats[0] ?? [];
  const next = activity === "practise" ? "test" : "practise";
  const only = results.flatMap(({ mark }, at) =>
    activity === "test" && needsPractice(mark) ? [at] : []
  );
  const isDone = activity === "test" && only.length === 0;
  const back = (
    <Button primary={isDone} icon="list" onClick={() => open(list)}>{t("Back to the list")}</Button>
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
export function PastReports({ listName }: { readonly listName?: string }): VNode | null {
  const { runs } = Stored.of(WORD_BOOK).value;
  const nameOf = ({ recording }: ReportProps) => recording.setup.settings.list?.name;
  const reports = useMemo(() => runs.flatMap(reportOf), [runs])
    .filter((report) => listName === undefined || nameOf(report) === listName);
  if (reports.length === 0) return null;
  const titleOf = (report: ReportProps) =>
    [
      listName === undefined && nameOf(report),
      playedText(report.recording.setup),
      timeText(report.at),
    ]
      .filter(Boolean).join(" · ");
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
