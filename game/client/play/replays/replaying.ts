/** Plays a recording again without holding the page, however long it is. */
import type { Edition } from "../../../rules/lexicon.ts";
import { replayInSteps } from "../../../rules/playback.ts";
import { type Report, withMarking } from "../../../rules/report.ts";
import { editionOf, type Recording, type Session } from "../../../rules/session.ts";
import { runInSlices } from "../../platform/slices.ts";
import { loadEdition, loadProgress } from "../../platform/words/edition.ts";
import { withProgress } from "../../ui/panels/loading.tsx";
import type { GameView } from "../game_view.ts";

/**
 * Like `replay`, with its progress on the loading screen. Give the `view` that is to show the run.
 * Throws `IllegalRunError`.
 */
export function replayAsync(
  recording: Recording,
  edition: Edition,
  view?: GameView,
): Promise<Session> {
  return withProgress(async () => {
    const steps = replayInSteps(recording, edition);
    const session = await runInSlices(steps, (progress) => loadProgress.value = progress);
    if (view?.prepare) await runInSlices(view.prepare(session));
    return session;
  });
}

/** Plays a run again and marks its list, without holding the page. Throws `IllegalRunError`. */
export async function reportAsync(run: Recording): Promise<Report> {
  const { recording, seats } = withMarking(run);
  return { session: await replayAsync(recording, await loadEdition(editionOf(run.setup))), seats };
}
