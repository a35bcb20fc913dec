import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HOUR_MS } from "../../../formats/api/calendar.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { t } from "../../platform/messages.ts";
import { showScreen, showTitle } from "../../platform/navigation.ts";
import { disk } from "../../platform/storage/stored.ts";
import { isPrivate } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { messageOf } from "../../ui/error_text.ts";
import { Loading } from "../../ui/panels/loading.tsx";
import { Problem } from "../../ui/panels/problem.tsx";
import { resumeRun } from "../runs/start.tsx";
import { findLink } from "./links.ts";

/** On a slow computer Orca comes to a new page seconds late, and must still find the bar there. */
const LINGER_MS = 5000;

/**
 * The loading screen that a visit opens with. Orca reads a new page aloud, and keeps the letter
 * keys if a game starts meanwhile. It reads nothing if the focus is on a progress bar.
 */
export function FirstScreen(): VNode {
  useLayoutEffect(() => {
    const bar = document.createElement("progress");
    bar.className = "unseen";
    bar.tabIndex = -1;
    bar.setAttribute("aria-label", document.title);
    document.body.append(bar);
    bar.focus({ preventScroll: true });
    return () => {
      bar.blur();
      setTimeout(() => bar.remove(), LINGER_MS);
    };
  }, []);
  return <Loading />;
}

/** Takes the player to where this visit should begin: a saved run, a link, or the title. */
export async function arrive(): Promise<void> {
  await adoptOldRuns();
  const link = findLink();
  // A reload has the link in its address still, but means to go on with the run that it began.
  const own = isReturning() ? records.get(history.state?.run) : undefined;
  const record = own ?? (link ? undefined : records.all.find(wasCutShort));
  if (record && await resumeRun(record.id)) return;
  if (link) return await follow(link);
  showTitle();
}

/** Only a device with a run in one of the old saves fetches the code that reads them. */
async function adoptOldRuns(): Promise<void> {
  if (!disk.names().some((name) => /^(game|outbox|dailies)\b/.test(name))) return;
  // If it does not load, the runs stay where they are for the next visit.
  await import("../runs/old_runs.ts").then(({ adoptOldRuns }) => adoptOldRuns(), () => {});
}

/** Whether the run's tab was closed, or crashed, with something still to be done in it. */
function wasCutShort(record: RunRecord): boolean {
  const { holder, stage, at } = record;
  if (holder === "" || isPrivate(record)) return false;
  return stage === "playing" || (stage === "ended" && Date.now() - at < HOUR_MS);
}

/** Follows a link that was pasted into a tab where the game is open already. */
export function watchLinks(): void {
  addEventListener("hashchange", () => {
    const link = findLink();
    // An entry with a state is an old one, which the Back button has come to.
    if (link && !history.state) void follow(link);
  });
}

function isReturning(): boolean {
  return performance.getEntriesByType("navigation")
    .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type !== "navigate");
}

async function follow(link: () => Promise<void>): Promise<void> {
  try {
    await link();
  } catch (error) {
    showScreen(<Problem title={t("This link does not work")} message={messageOf(error)} />);
  }
}
