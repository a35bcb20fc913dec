import { do_not_optimize, measure } from "mitata";
import type { Figures } from "./suite.ts";

const MAX_ROUNDS = 25;
const MIN_ROUNDS = 2;
/** A slow runner sits out further rounds once it has had this long. */
const BUDGET_MS = 300;

export const NANOSECONDS = { ns: 1, µs: 1e3, ms: 1e6 } as const;

/** mitata makes one run to warm up, then times one. */
const ONE_SAMPLE = { min_samples: 1, max_samples: 1, batch_threshold: 0, gc: false };

/** Collects garbage, where the runtime allows it. */
function collectGarbage(): void {
  (globalThis as { gc?: () => void }).gc?.();
}

function bytesInUse(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

/** How much more memory is in use while what `make` returns is alive. */
export function bytesHeldBy(make: () => unknown): number {
  const before = bytesInUse();
  const held = [make()];
  const after = bytesInUse();
  // Let go only now, so that it is not collected early.
  held.pop();
  return after - before;
}

/** Keeps the JIT from dropping the work, and hands a promise on for mitata to wait for. */
function kept(result: unknown): unknown {
  do_not_optimize(result);
  return result;
}

/**
 * Each runner's best time in nanoseconds, divided by `operations`. The runners take turns, round
 * after round, so a busy spell on the machine falls on all alike. `prepare` is not timed.
 */
export async function race<Input>(
  runners: Readonly<Record<string, (input: Input) => unknown>>,
  operations: number,
  prepare?: () => Input,
): Promise<Figures> {
  const lanes = Object.entries(runners)
    .map(([name, run]) => ({ name, run, best: Infinity, spent: 0 }));
  collectGarbage();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const lane of lanes) {
      if (round >= MIN_ROUNDS && lane.spent > BUDGET_MS) continue;
      const start = performance.now();
      const { min } = await measure(function* () {
        yield { [0]: () => prepare?.(), bench: (input: Input) => kept(lane.run(input)) };
      }, { ...ONE_SAMPLE });
      lane.best = Math.min(lane.best, min);
      lane.spent += performance.now() - start;
    }
  }
  return Object.fromEntries(lanes.map(({ name, best }) => [name, best / operations]));
}

/** The middle one of an odd number of figures. */
export function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? NaN;
}

/** The median time of each task in milliseconds. They take turns, so a busy spell falls on all. */
export async function medians(
  rounds: number,
  ...tasks: (() => Promise<unknown>)[]
): Promise<number[]> {
  const lanes = tasks.map((task) => ({ task, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { task, times } of lanes) {
      const start = performance.now();
      await task();
      times.push(performance.now() - start);
    }
  }
  return lanes.map(({ times }) => median(times));
}
