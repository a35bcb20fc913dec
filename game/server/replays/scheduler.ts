/** Long work, done a slice at a time, so that requests are answered in between. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { ApiError } from "../../formats/api/protocol.ts";

export const SLICE_MS = 10;

/** Each job holds a game in memory. Past this many, the one that has run longest is refused. */
const MAX_JOBS = 1000;

interface Job {
  /** Takes one step, and says whether there are more. */
  step(): boolean;
  fail(error: unknown): void;
  readonly maxSlices: number;
  /** Counted in slices and not in time, so that a machine which stalls uses up one at most. */
  slices: number;
}

export class Scheduler {
  /** Those that have run least come first, so that a cheap job never waits for a costly one. */
  readonly #jobs: Job[] = [];
  #isRunning = false;

  constructor(readonly clock: () => number = () => performance.now()) {}

  /** Takes `steps` to their end, or refuses them once they have run for about `maxMs`. */
  run<T>(steps: Iterator<unknown, T>, maxMs = Infinity): Promise<T> {
    return new Promise((resolve, fail) => {
      function step(): boolean {
        const { done, value } = steps.next();
        if (done) resolve(value);
        return !done;
      }
      this.#add({ step, fail, maxSlices: maxMs / SLICE_MS, slices: 0 });
      if (!this.#isRunning) void this.#work();
    });
  }

  #add(job: Job): void {
    this.#jobs.splice(this.#jobs.findLastIndex(({ slices }) => slices <= job.slices) + 1, 0, job);
    if (this.#jobs.length <= MAX_JOBS) return;
    const message = "The server is busy. Please try again.";
    this.#jobs.pop()?.fail(new ApiError("busy", message, { retryAfter: 1 }));
  }

  async #work(): Promise<void> {
    this.#isRunning = true;
    // Most runs end within the first slice, and so cost no turn of the event loop.
    for (;; await nextTurn()) {
      const end = this.clock() + SLICE_MS;
      for (let job; this.clock() < end && (job = this.#jobs.shift());) this.#runUntil(end, job);
      if (this.#jobs.length === 0) break;
    }
    this.#isRunning = false;
  }

  #runUntil(end: number, job: Job): void {
    try {
      do if (!job.step()) return; while (this.clock() < end);
      if (++job.slices < job.maxSlices) return this.#add(job);
      throw new ApiError("too-large", "This run has too many costly moves.");
    } catch (error) {
      job.fail(error);
    }
  }
}
