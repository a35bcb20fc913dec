import { signal } from "@preact/signals";
import type { Ghost } from "../../players/ghost.ts";
import type { EventQueue } from "../../rules/event_queue.ts";
import type { Language } from "../../rules/language.ts";
import { type Action, type Game, TICKS_PER_SECOND } from "../../rules/rules.ts";
import type { Session } from "../../rules/session.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer gap between frames the game takes up where it was: nothing happens unseen. */
const MAX_GAP_MS = 250;

export interface RunOptions<G extends Game> {
  /** For a run that is watched, not played: makes one tick's actions, and the tick. */
  readonly autoplay?: () => void;
  readonly ghost?: Ghost<G>;
  /** Milliseconds, like `performance.now`. */
  readonly now?: () => number;
  /** For a race: the ticks since its start, by a clock that nothing on this device can stop. */
  readonly sharedClock?: () => number;
}

/** A session in real time: turns the clock into ticks, and tells the page when to look again. */
export class Run<G extends Game = Game> {
  readonly paused = signal(false);
  /** Rises whenever the state may have changed. */
  readonly revision = signal(0);
  readonly ghost: Ghost<G> | undefined;
  readonly sharedClock: (() => number) | undefined;
  /** Game seconds to a real second. */
  speed = 1;
  /** Returns true to hold an action back, and may call `proceed` later. */
  holdsBack?(action: Action<G>, proceed: () => void): boolean;
  readonly #autoplay: (() => void) | undefined;
  readonly #now: () => number;
  #lastTime: number;
  #owedMs = 0;

  constructor(readonly session: Session<G>, options: RunOptions<G> = {}) {
    this.ghost = options.ghost;
    this.ghost?.keepUpWith(session);
    this.sharedClock = options.sharedClock;
    this.#autoplay = options.autoplay;
    this.#now = options.now ?? (() => performance.now());
    this.#lastTime = this.#now();
  }

  get state(): G["state"] {
    return this.session.state;
  }

  get language(): Language {
    return this.session.context.lexicon.language;
  }

  get settings(): G["settings"] {
    return this.session.setup.settings;
  }

  get events(): EventQueue<G["event"]> {
    return this.session.events;
  }

  /** Whether a person is playing this run, rather than watching it. */
  get isLive(): boolean {
    return !this.#autoplay;
  }

  get takesInput(): boolean {
    return this.isLive && !this.paused.peek();
  }

  /** How far it is to the next tick, from 0 to 1, for drawing between ticks. */
  get tickFraction(): number {
    return this.session.pace === "running" ? this.#owedMs / TICK_MS : 0;
  }

  /** Runs the ticks that are due. Every frame calls this, and so does input, before it acts. */
  catchUp(): void {
    if (this.sharedClock) return this.#catchUpWith(this.sharedClock());
    const now = this.#now();
    const gap = now - this.#lastTime;
    this.#lastTime = now;
    if (this.paused.peek()) return;
    this.#owedMs += Math.min(gap, MAX_GAP_MS) * this.speed;
    if (this.#owedMs < TICK_MS) return;
    for (; this.#owedMs >= TICK_MS; this.#owedMs -= TICK_MS) {
      if (this.#autoplay) this.#autoplay();
      else this.session.tick();
    }
    this.#publish();
  }

  /** Acts now, between frames, so that the result does not depend on the frame rate. */
  act(action: Action<G>): boolean {
    if (!this.takesInput) return false;
    this.catchUp();
    return !this.holdsBack?.(action, () => this.#apply(action)) && this.#apply(action);
  }

  /** Sends an event that comes from the input and not from the rules, such as a key with no tile. */
  cue(event: G["event"]): void {
    this.events.push(event);
    this.events.flush();
  }

  setPaused(paused: boolean): void {
    this.catchUp();
    this.paused.value = paused && this.session.pace !== "over";
  }

  #catchUpWith(clock: number): void {
    const { session } = this;
    const before = session.ticks;
    // A game that waits for the player falls behind the clock, and so takes one tick at a time.
    do {
      if (session.ticks + 1 > clock || !session.tick()) break;
    } while (session.pace === "running");
    this.#owedMs = clock % 1 * TICK_MS;
    // A long gap passes as a replay does at speed: in silence.
    this.speed = session.ticks - before > TICKS_PER_SECOND ? Infinity : 1;
    if (session.ticks > before) this.#publish();
    this.speed = 1;
  }

  #apply(action: Action<G>): boolean {
    const wasAllowed = this.session.act(action);
    this.#publish();
    return wasAllowed;
  }

  #publish(): void {
    this.ghost?.keepUpWith(this.session);
    this.events.flush();
    this.revision.value = this.revision.peek() + 1;
  }
}
