import { parse } from "valibot";
import { EventQueue } from "./event_queue.ts";
import { createLexicon, currentEdition, type Edition, type EditionId } from "./lexicon.ts";
import {
  type Action,
  type Context,
  type Game,
  type Outcome,
  type Pace,
  type Rules,
  TICKS_PER_SECOND,
} from "./rules.ts";

/** All that decides a run before the first action. */
export interface Setup<G extends Game = Game> {
  readonly rules: Rules<G>;
  /** The same seed means other letters under another edition of the word lists. */
  readonly edition: number;
  readonly seed: number;
  readonly settings: G["settings"];
}

export interface Move<G extends Game = Game> {
  /** How many ticks had passed when the action came. */
  readonly tick: number;
  readonly action: Action<G>;
}

/** A whole run, or a run so far. */
export interface Recording<G extends Game = Game> {
  readonly setup: Setup<G>;
  readonly moves: readonly Move<G>[];
  readonly ticks: number;
}

/**
 * While a game waits for the player, this many ticks are counted and no more. A replay of a
 * turn-based game so keeps its rhythm, and an hour's thought does not lengthen it.
 */
const MAX_WAIT_TICKS = TICKS_PER_SECOND;

/** A setup on today's word lists. Settings left out take their defaults. */
export function createSetup<G extends Game>(
  rules: Rules<G>,
  seed: number,
  settings: Partial<G["settings"]> = {},
): Setup<G> {
  const parsed = parse(rules.settings, settings);
  return { rules, edition: currentEdition(parsed.language).edition, seed, settings: parsed };
}

/** The word lists that a run is played with. */
export function editionOf({ settings, edition }: Pick<Setup, "settings" | "edition">): EditionId {
  return { language: settings.language, edition };
}

/** One run of any game: applies actions, counts ticks, and records both. */
export class Session<G extends Game = Game> {
  readonly events: EventQueue<G["event"]> = new EventQueue();
  readonly context: Context<G>;
  readonly state: G["state"];
  readonly #moves: Move<G>[] = [];
  #ticks = 0;
  #waited = 0;

  constructor(readonly setup: Setup<G>, edition: Edition) {
    this.context = {
      rules: setup.rules,
      seed: setup.seed,
      settings: setup.settings,
      lexicon: createLexicon(edition, setup.settings),
      emit: (event) => this.events.push(event),
    };
    this.state = setup.rules.start(this.context);
  }

  get ticks(): number {
    return this.#ticks;
  }

  get pace(): Pace {
    return this.setup.rules.pace(this.state);
  }

  get isFinished(): boolean {
    const { rules, settings } = this.setup;
    return rules.isFinished?.(this.state, settings) ?? this.pace === "over";
  }

  get outcome(): Outcome {
    const { rules, settings } = this.setup;
    const outcome = rules.outcome(this.state);
    return { ...outcome, rankable: outcome.rankable && rules.allowsRanking(settings) };
  }

  /** The moves so far. The list grows as the run goes on. */
  get moves(): readonly Move<G>[] {
    return this.#moves;
  }

  get recording(): Recording<G> {
    return { setup: this.setup, moves: [...this.#moves], ticks: this.#ticks };
  }

  /** Applies and records an action. Returns false, and records nothing, if it is not allowed. */
  act(action: Action<G>): boolean {
    if (this.pace === "over" || !this.setup.rules.act(this.state, action, this.context)) {
      return false;
    }
    this.#moves.push({ tick: this.#ticks, action });
    this.#waited = 0;
    return true;
  }

  /** Lets one tick pass. Returns false if time stands still: after the end, or in a long wait. */
  tick(): boolean {
    const pace = this.pace;
    if (pace === "running") this.setup.rules.tick(this.state, this.context);
    else if (pace === "over" || this.#waited >= MAX_WAIT_TICKS) return false;
    else this.#waited++;
    this.#ticks++;
    return true;
  }
}
