import type { Origin } from "../../formats/saves/unfinished_run.ts";

export type { Origin };

/** A seed, with where it came from. The origin is saved with the run, and comes back on resume. */
export interface Draw {
  readonly seed: number;
  readonly origin: Origin;
}

export function drawSeed(): Draw {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { seed, origin: { kind: "device" } };
}
