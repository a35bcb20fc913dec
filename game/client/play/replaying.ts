/** Plays a recording again without holding the page, however long it is. */
import type { Edition } from "../../rules/lexicon.ts";
import { replayInSlices } from "../../rules/playback.ts";
import type { Recording, Session } from "../../rules/session.ts";
import { loadProgress } from "../platform/edition.ts";
import { withProgress } from "../ui/loading.tsx";
import type { GameView } from "./game_view.ts";

/** Lets the page draw and hear input. Unlike a timer, a message is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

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
    const slices = replayInSlices(recording, edition);
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) {
      loadProgress.value = slice.value;
      await nextTask();
    }
    for (const _ of view?.prepare?.(slice.value) ?? []) await nextTask();
    return slice.value;
  });
}
