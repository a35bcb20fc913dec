import type { CoreDictionary } from "../../../wasm/types.ts";
import { ROLL_DELAY } from "../../rules/falldown/curve.ts";
import { canBank, wordPoints } from "../../rules/falldown/spelling.ts";
import {
  BALL,
  type Command,
  type Direction,
  type Falldown,
  type FalldownState,
  FIELD,
  GAP,
  type Gap,
  ITEM,
  nextRowOf,
  POWER_UPS,
  PREVIEW,
  type Row,
  steer,
} from "../../rules/falldown/state.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { pick, type Random } from "../../rules/random.ts";
import { TICKS_PER_SECOND } from "../../rules/rules.ts";
import { type Model, type Player, slips, variedTicks } from "../models.ts";

/** Above this line a player stops being choosy: no detours, no reading, any word banked. */
const DANGER_LINE = 20;

/** What a player means to do about one row. */
interface Plan {
  readonly row: number;
  /** The letters that the row had when the plan was made. */
  readonly letters: string;
  readonly choice: Gap | "bank";
  /** Ticks until the player has reacted, and then ticks of going the wrong way. */
  reacting: number;
  slipping: number;
  /** By how many ticks it misjudges the row's spikes. */
  readonly misjudgement: number;
}

/**
 * A model player of Falldown or Spelldown. It lets go as the ball drops through a gap, and needs
 * its reaction time to start for the next: in Spelldown, once for each letter that it reads. A slip
 * sends it the wrong way for another reaction time, and so does a change to reversed steering.
 * Unless it `readsLetters`, it takes the nearest gap, and banks whatever the game shows to be a word.
 */
export function createFalldownPlayer(
  model: Model,
  random: Random,
  { readsLetters = true } = {},
): Player<Falldown> {
  const reaction = () => variedTicks(random, model.reactionMs);
  let plan: Plan | undefined;
  let feelsReversed = false;
  let adapting = 0;

  function makePlan(state: FalldownState, row: Row, lexicon: Lexicon): Plan {
    const reads = readsLetters && state.variant === "spelldown" && state.ball.y >= DANGER_LINE;
    return {
      row: row.id,
      letters: lettersOf(state, row),
      choice: reads ? choose(state, row, model, lexicon, random) : grab(state, row, lexicon),
      reacting: reads ? row.gaps.reduce((ticks) => ticks + reaction(), 0) : reaction(),
      slipping: slips(random, model) ? reaction() : 0,
      misjudgement: reaction() - model.reactionMs * TICKS_PER_SECOND / 1000,
    };
  }

  function noticeReversal(isReversed: boolean): void {
    if (isReversed === feelsReversed) adapting = 0;
    else if (adapting === 0) adapting = reaction();
    else if (--adapting === 0) feelsReversed = isReversed;
  }

  return ({ state, context }): Command[] => {
    const row = nextRowOf(state);
    noticeReversal(state.effects.reverse > 0);
    if (state.phase !== "playing" || row.y >= FIELD + PREVIEW) {
      plan = undefined;
      return hold(state, 0);
    }
    if (plan?.row !== row.id || plan.letters !== lettersOf(state, row)) {
      plan = makePlan(state, row, context.lexicon);
    }
    if (plan.reacting-- > 0 || state.ball.y + BALL > row.y) return hold(state, 0);
    if (plan.choice === "bank") {
      plan = undefined;
      return ["bank"];
    }
    let way = wayToPowerUp(state, row) || wayTo(plan.choice, state.ball.x);
    if (plan.slipping-- > 0) way = opposite(way);
    if (fearsSpikes(state, row, way, plan.misjudgement)) way = 0;
    return hold(state, feelsReversed ? opposite(way) : way);
  };
}

/** The way that a ball at `x` must roll to fit through `gap`. */
export function wayTo(gap: Gap, x: number): Direction {
  if (x < gap.x) return 1;
  return x + BALL > gap.x + GAP ? -1 : 0;
}

export function opposite(direction: Direction): Direction {
  return direction === 0 ? 0 : direction < 0 ? 1 : -1;
}

/** The commands that change what is held to `direction`. */
function hold(state: FalldownState, direction: Direction): Command[] {
  return direction === state.steering ? [] : [steer(direction)];
}

export function nearestFirst(gaps: readonly Gap[], x: number): Gap[] {
  const distance = (gap: Gap) => Math.abs(gap.x + (GAP - BALL) / 2 - x);
  return gaps.toSorted((a, b) => distance(a) - distance(b));
}

function lettersOf({ word }: FalldownState, { gaps }: Row): string {
  return gaps.reduce((letters, gap) => letters + gap.letter, word);
}

function grab({ ball, word }: FalldownState, row: Row, lexicon: Lexicon): Gap | "bank" {
  return canBank(word, lexicon) ? "bank" : nearestFirst(row.gaps, ball.x)[0] ?? "bank";
}

function choose(
  { ball, word }: FalldownState,
  row: Row,
  model: Model,
  lexicon: Lexicon,
  random: Random,
): Gap | "bank" {
  const gaps = nearestFirst(row.gaps, ball.x);
  const nearest = gaps[0] ?? "bank";
  const prospects = prospectsOf(model, lexicon);
  const prospect = (gap: Gap) => prospects.get(word + gap.letter) ?? 0;
  const leads = gaps.filter((gap) => prospect(gap) > 0);
  const hasWord = word.length <= model.longestWord && lexicon[model.knows].has(word);
  if (leads.length === 0) return hasWord ? "bank" : nearest;
  if (model.picks === "best") return leads.reduce((a, b) => prospect(b) > prospect(a) ? b : a);
  return pick<Gap | "bank">(random, hasWord ? [...leads, "bank"] : leads);
}

/** In Spelldown a detour would change the letter, so only Falldown's players make one. */
function wayToPowerUp({ variant, ball }: FalldownState, { item }: Row): Direction {
  if (variant === "spelldown" || ball.y < DANGER_LINE || !item) return 0;
  if (!POWER_UPS.some((kind) => kind === item.kind)) return 0;
  return wayTo({ x: item.x, letter: "" }, ball.x);
}

/** Whether the ball is about to roll on to spikes that would be out before it was across. */
function fearsSpikes(
  { ball }: FalldownState,
  { item }: Row,
  way: Direction,
  misjudgement: number,
): boolean {
  if (item?.kind !== "spikes") return false;
  const cellsAway = way > 0 ? item.x - (ball.x + BALL) : ball.x - (item.x + ITEM);
  const ticksToCross = (cellsAway + ITEM + BALL + 2) * ROLL_DELAY;
  return cellsAway === 0 && (item.armed || item.wait + misjudgement < ticksToCross);
}

/** For each start of a word that a model knows, the points of the best word that begins so. */
type Prospects = ReadonlyMap<string, number>;

const cache = new WeakMap<CoreDictionary, Map<Model, Prospects>>();

function prospectsOf(model: Model, lexicon: Lexicon): Prospects {
  const byModel = cache.get(lexicon.accepted) ?? new Map<Model, Prospects>();
  const prospects = byModel.get(model) ?? listProspects(model, lexicon);
  cache.set(lexicon.accepted, byModel.set(model, prospects));
  return prospects;
}

function listProspects({ knows, longestWord }: Model, lexicon: Lexicon): Prospects {
  const prospects = new Map<string, number>();
  for (const word of lexicon[knows].words().filter(({ length }) => length <= longestWord)) {
    const points = wordPoints(word, lexicon.language);
    for (let length = 1; length <= word.length; length++) {
      const start = word.slice(0, length);
      prospects.set(start, Math.max(points, prospects.get(start) ?? 0));
    }
  }
  return prospects;
}
