import type { Edition } from "./lexicon.ts";
import type { Game } from "./rules.ts";
import { type Move, type Recording, Session, type Setup } from "./session.ts";

/** A recording that the rules could not have produced. */
export class IllegalRunError extends Error {
  override name = "IllegalRunError";
}

/** Work is counted in about microseconds of a laptop's time. See `Rules.workOf`. */
const TICK_WORK = 0.5;
const MOVE_WORK = 4;

function workOfTick({ rules }: Setup): number {
  return rules.tickWork ?? TICK_WORK;
}

function workOfMove({ rules, settings }: Setup, { action }: Move): number {
  return (typeof action === "string" ? rules.workOf?.(action, settings) : undefined) ?? MOVE_WORK;
}

/** What it can cost at worst to play `recording` again, found without playing it. */
export function workOf({ setup, moves, ticks }: Recording): number {
  return moves.reduce((work, move) => work + workOfMove(setup, move), ticks * workOfTick(setup));
}

/** Whether `recording`, on the same setup, passes through where `session` now stands. */
export function leadsTo(session: Session, { moves, ticks }: Recording): boolean {
  const isMade = ({ tick, action }: Move, index: number): boolean =>
    moves[index]?.tick === tick && moves[index].action === action;
  return session.moves.every(isMade) &&
    session.ticks <= (moves[session.moves.length]?.tick ?? ticks);
}

/** Plays a recording again through the real rules, as far as it is asked to. */
export class Playback<G extends Game = Game> {
  readonly session: Session<G>;
  #movesMade: number;
  #work = 0;

  /** It starts afresh on an edition, or goes on from a session that `leadsTo` the recording. */
  constructor(readonly recording: Recording<G>, from: Edition | Session<G>) {
    this.session = from instanceof Session ? from : new Session(recording.setup, from);
    this.#movesMade = this.session.moves.length;
  }

  get isFinished(): boolean {
    return this.session.ticks === this.recording.ticks &&
      this.#movesMade === this.recording.moves.length;
  }

  /** The work done so far, out of `workOf(recording)`. */
  get work(): number {
    return this.#work;
  }

  /**
   * Runs on to `tick`, that tick's actions included, or to the end if that comes first. Returns
   * false if it has stopped short, having done `maxWork`.
   */
  advanceTo(tick: number, maxWork = Infinity): boolean {
    const { session, recording: { setup, moves, ticks } } = this;
    const end = Math.min(tick, ticks);
    for (const limit = this.#work + maxWork; this.#work < limit;) {
      const move = moves[this.#movesMade];
      if (move?.tick === session.ticks) {
        if (!session.act(move.action)) {
          throw new IllegalRunError(`Action "${move.action}" is not allowed at tick ${move.tick}`);
        }
        this.#movesMade++;
        this.#work += workOfMove(setup, move);
      } else if (session.ticks >= end) {
        return true;
      } else if (session.tick()) {
        this.#work += workOfTick(setup);
      } else {
        throw new IllegalRunError(`Time goes on at tick ${session.ticks}, when it cannot`);
      }
    }
    return false;
  }
}

/** Little enough for a slow phone to do within a fifth of a second. Ten levels of Rain fit in it. */
export const SLICE_WORK = 40_000;

/**
 * Work is an estimate, which a rare list can exceed many times over. So a step is one costly move or
 * a few hundred cheap ones, and whoever takes the steps goes by the clock.
 */
const STEP_WORK = 200;

/** `replay`, a step at a time. Between steps it yields how far it has got, from 0 to 1. */
export function* replayInSteps<G extends Game>(
  recording: Recording<G>,
  from: Edition | Session<G>,
): Generator<number, Session<G>, void> {
  const playback = new Playback(recording, from);
  const { events } = playback.session;
  const total = workOf(recording);
  for (; !playback.advanceTo(recording.ticks, STEP_WORK); events.take()) {
    yield playback.work / total;
  }
  if (!playback.isFinished) throw new IllegalRunError("Some actions lie outside the run");
  events.take();
  return playback.session;
}

/** The session as the recording left it, ready to be played on. Throws `IllegalRunError`. */
export function replay<G extends Game>(recording: Recording<G>, edition: Edition): Session<G> {
  const steps = replayInSteps(recording, edition);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
