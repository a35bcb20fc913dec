import type { VNode } from "preact";
import { hasList } from "../../../rules/list_settings.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import type { ReportProps } from "./list_report.tsx";

/** The report, which is fetched only after a run on a list. */
export function ListResults(props: ReportProps): VNode | null {
  const isWanted = hasList(props.run.settings);
  const report =
    useLoaded(isWanted, async () => isWanted && await import("./list_report.tsx")).value;
  return report ? <report.ListReport {...props} /> : null;
}
