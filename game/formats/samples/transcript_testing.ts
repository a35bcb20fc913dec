/** What a frozen run pins: all that a player is told, and nothing of how the state is kept. */
import { createHash } from "node:crypto";
import type { Edition } from "../../rules/lexicon.ts";
import { Playback } from "../../rules/playback.ts";
import type { Recording } from "../../rules/session.ts";

export interface Transcript {
  readonly score: number;
  readonly words: string;
  /** How often each type of event came. It shows where to look when the hash differs. */
  readonly events: string;
  /** Of each event's tick, type and pinned fields. */
  readonly eventsSha256: string;
}

/** Events may gain fields, so only these are pinned, at whatever depth they stand. */
// deno-fmt-ignore
const PINNED = [
  "type", "word", "points", "score", "total", "level", "target", "passed", "won", "seconds", "hand",
  "refusal", "lives", "cause", "kind", "row", "x", "y", "tile", "tiles", "id", "letter", "letters",
  "sum", "hint", "step",
];

export function transcribe(recording: Recording, edition: Edition): Transcript {
  const playback = new Playback(recording, edition);
  const { session } = playback;
  const hash = createHash("sha256");
  const counts = new Map<string, number>();
  for (let tick = 0; tick <= recording.ticks; tick++) {
    playback.advanceTo(tick);
    // Tiles that sink together, and letters shown together, may be laid out in any order.
    const lines = session.events.take().map((event) => {
      counts.set(event.type, (counts.get(event.type) ?? 0) + 1);
      const letters = "letters" in event ? [...String(event.letters)].sort().join("") : undefined;
      return `${tick} ${
        JSON.stringify(
          letters === undefined ? event : { ...event, letters, tiles: undefined },
          PINNED,
        )
      }\n`;
    });
    hash.update(lines.sort().join(""));
  }
  if (session.pace !== "over") throw new Error("The run stops before its end");
  const { score, words } = session.outcome;
  return {
    score,
    words: words.map(({ word, points }) => `${word} ${points}`).join(", "),
    events: [...counts].map(([type, count]) => `${type} ${count}`).join(", "),
    eventsSha256: hash.digest("hex"),
  };
}
