import { tokenOfTab } from "../features/duel/open.ts";
import { loadEdition } from "../platform/edition.ts";
import { showScreen, showTitle } from "../platform/navigation.ts";
import { whileLoading } from "../ui/loading.tsx";
import { Problem } from "../ui/problem.tsx";
import { messageOf } from "../ui/wording.ts";
import { Intro } from "./intro.tsx";
import { findLink } from "./links.ts";
import { resumeUnfinished } from "./start.tsx";

/** Takes the player to where this visit should begin: a saved run, a link, or the intro. */
export async function arrive(): Promise<void> {
  const link = findLink();
  // A reload has the link in its address still, but means to go on with the run.
  if ((!link || isReturning()) && !tokenOfTab() && await resumeUnfinished()) return;
  if (link) return await follow(link);
  await whileLoading(async () => {
    await loadEdition();
    showScreen(<Intro onDone={showTitle} />);
  });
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
    showScreen(<Problem title="This link does not work" message={messageOf(error)} />);
  }
}
