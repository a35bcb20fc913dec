import { batch, type Signal, signal } from "@preact/signals";
import type { Edition } from "../../../rules/lexicon.ts";
import { Playback, SLICE_WORK } from "../../../rules/playback.ts";
import type { Game } from "../../../rules/rules.ts";
import type { Recording } from "../../../rules/session.ts";
import { nextTask } from "../../platform/slices.ts";
import { Run } from "../run.ts";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

export interface ReelOptions {
  /** The tick to open at. */
  readonly from?: number;
  readonly paused?: boolean;
  /** Milliseconds, like `performance.now`. */
  readonly now?: () => number;
}

/** A recording that can be played at any speed, paused, and wound to any tick. */
export class Reel<G extends Game = Game> {
  /** What to show. The rules cannot run backwards, so winding back makes a new run. */
  readonly run: Signal<Run<G>>;
  readonly tick = signal(0);
  readonly speed = signal(1);
  readonly #edition: Edition;
  readonly #now: ReelOptions["now"];
  #playback: Playback<G>;
  /** The tick that a long wind has yet to reach. */
  #windingTo: number | undefined;

  constructor(readonly recording: Recording<G>, edition: Edition, options: ReelOptions = {}) {
    this.#edition = edition;
    this.#now = options.now;
    this.#playback = new Playback(recording, edition);
    this.run = signal(this.#createRun(options.paused ?? false));
    this.windTo(options.from ?? 0);
  }

  get isPlaying(): boolean {
    return !this.run.value.paused.value;
  }

  get isAtEnd(): boolean {
    return this.tick.value === this.recording.ticks;
  }

  /** From the end, playing starts again at the beginning. */
  setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.isAtEnd) this.windTo(0);
    this.run.value.paused.value = !isPlaying;
  }

  setSpeed(speed: number): void {
    this.run.value.speed = this.speed.value = speed;
  }

  /** Jumps in silence: what happened on the way is neither shown nor sounded. */
  windTo(wanted: number): void {
    const tick = Math.max(0, Math.round(wanted));
    batch(() => {
      if (tick < this.tick.value) {
        this.#playback = new Playback(this.recording, this.#edition);
        this.run.value = this.#createRun(!this.isPlaying);
      }
      this.#windingTo = this.#advanceTo(tick, SLICE_WORK) ? undefined : tick;
      this.run.value.events.take();
      this.run.value.revision.value++;
    });
    if (this.#windingTo === tick) {
      void nextTask().then(() => this.#windingTo === tick && this.windTo(tick));
    }
  }

  #createRun(isPaused: boolean): Run<G> {
    const { session } = this.#playback;
    let frame = { revision: -1, lastWork: 0 };
    const autoplay = () => {
      // A run that winding has replaced may be drawn once more, and must not move the new one.
      if (session !== this.#playback.session || this.#windingTo !== undefined) return;
      // However many ticks are due in one frame, they share one slice.
      const { work } = this.#playback;
      const revision = run.revision.peek();
      if (frame.revision !== revision) frame = { revision, lastWork: work + SLICE_WORK };
      this.#advanceTo(session.ticks + 1, frame.lastWork - work);
    };
    const run: Run<G> = new Run(session, { autoplay, now: this.#now });
    run.speed = this.speed.value;
    run.paused.value = isPaused;
    return run;
  }

  #advanceTo(tick: number, maxWork: number): boolean {
    const hasArrived = this.#playback.advanceTo(tick, maxWork);
    this.tick.value = this.#playback.session.ticks;
    if (hasArrived && this.isAtEnd) this.setPlaying(false);
    return hasArrived;
  }
}
