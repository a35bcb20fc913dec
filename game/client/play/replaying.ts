/** Plays a recording again without holding the page, however long it is. */
import type { Edition } from "../../rules/lexicon.ts";
import { replayInSlices } from "../../rules/playback.ts";
import type { Recording, Session } from "../../rules/session.ts";
import { loadProgress } from "../platform/edition.ts";
import { withProgress } from "../ui/loading.tsx";

/** Lets the page draw and hear input. Unlike a timer, a message is not slowed in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Like `replay`, with its progress on the loading screen. Throws `IllegalRunError`. */
export function replayAsync(recording: Recording, edition: Edition): Promise<Session> {
  const slices = replayInSlices(recording, edition);
  return withProgress(async () => {
    for (;;) {
      const { done, value } = slices.next();
      if (done) return value;
      loadProgress.value = value;
      await nextTask();
    }
  });
}
