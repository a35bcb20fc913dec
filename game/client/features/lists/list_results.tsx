/** The reports, which are fetched only after a run on a list. */
import type { VNode } from "preact";
import { hasList } from "../../../rules/list_settings.ts";
import { t } from "../../platform/messages.ts";
import { Problem } from "../../ui/panels/problem.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import type { ActivityClosingProps, ReportProps } from "./list_report.tsx";

export function ListResults(props: ReportProps): VNode | null {
  const isWanted = hasList(props.recording.setup.settings);
  const report =
    useLoaded(isWanted, async () => isWanted && await import("./list_report.tsx")).value;
  return report ? <report.ListReport {...props} /> : null;
}

/** The whole closing screen of Learn, Practise or Test. */
export function ListClosing(props: ActivityClosingProps): VNode | null {
  const { status, value } = useLoaded("", () => import("./list_report.tsx"));
  if (status !== "failed") return value ? <value.ActivityClosing {...props} /> : null;
  const message = t("This page did not load. Check the connection.");
  return <Problem title={t("Could not load")} message={message} />;
}
