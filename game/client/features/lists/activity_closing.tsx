import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { entriesOf, listLanguage } from "../../../rules/list_settings.ts";
import type { ListenSettings } from "../../../rules/listen/state.ts";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { activityText, ListWays } from "../../play/list_words/activities.ts";
import { reportAsync } from "../../play/replays/replaying.ts";
import { Paper } from "../../play/spelling/comfort.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { activitySettings } from "./activities.tsx";
import { activityOf, ListReport, type ReportProps } from "./list_report.tsx";

export interface ActivityClosingProps extends ReportProps {
  readonly title: string;
  /** What follows the report. */
  readonly children: ComponentChildren;
}

/** The end of Learn, Practise or Test: the report, and the next thing to do with the list. */
export function ActivityClosing({ title, children, ...report }: ActivityClosingProps): VNode {
  const { start, open } = useContext(ListWays);
  const { setup, setup: { settings } } = report.recording;
  const { activity, ignoreAccents, ignoreCapitals }: Partial<ListenSettings> = activityOf(setup) ??
    {};
  const entries = entriesOf(settings);
  const name = settings.list?.name ?? "";
  const list = { name, language: listLanguage(settings), entries, ignoreAccents, ignoreCapitals };
  const results = useLoaded(setup, () => reportAsync(report.recording)).value?.seats[0] ?? [];
  const shaky = results.flatMap(({ mark }, index) =>
    mark === "spelled" || mark === "not-asked" ? [] : [index]
  );

  function nextStep(): VNode {
    if (activity !== "test") {
      const next = activity === "learn" ? "practise" : "test";
      return (
        <Button primary icon="play" onClick={() => start(activitySettings(list, next))}>
          {activityText(next)}
        </Button>
      );
    }
    const practise = () => start({ ...activitySettings(list, "practise"), only: shaky });
    return shaky.length === 0
      ? <Button primary onClick={() => open(list)}>{t("Back to the list")}</Button>
      : (
        <Button primary icon="play" onClick={practise}>
          {t("Practise {count, plural, one {# word} other {# words}}", { count: shaky.length })}
        </Button>
      );
  }
  return (
    <Paper>
      <Panel
        title={title}
        interrupts
        actions={
          <>
            {nextStep()}
            <Button onClick={showTitle}>{t("Main menu")}</Button>
          </>
        }
      >
        <ListReport {...report} />
        {(activity !== "test" || shaky.length > 0) && (
          <Button
            icon="list"
            onClick={() => open(list)}
          >
            {t("Back to the list")}
          </Button>
        )}
        {children}
      </Panel>
    </Paper>
  );
}
