import type { PlayedWord, Round } from "../../../rules/rain/state.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { bestFirst, type Chance } from "./chances.ts";

const MAX_MISSES = 4;
/** Someone who came within a point or two of the best has nothing to learn from it. */
const MIN_GAIN = 3;
/** Two misses closer than this are one moment told twice. */
const MIN_TICKS_APART = 4 * TICKS_PER_SECOND;
/** Words that share a run of this many letters are of one family, like PLAYED and REPLAY. */
const STEM_LENGTH = 4;

/** A chance that was better than what the player did. */
export interface Miss extends Chance {
  /** The player's best word of that moment, if there was one. */
  readonly instead: PlayedWord | undefined;
}

/** The few chances of `round` of most merit, each unlike the rest, in time order. */
export function pickMisses(chances: readonly Chance[], round: Round): Miss[] {
  const played = new Set(round.words.map(({ word }) => word));
  const candidates = chances
    .filter(({ word }) => !played.has(word))
    .map((chance) => ({ ...chance, instead: playedInstead(chance, round) }))
    .filter((miss) => miss.points - (miss.instead?.points ?? 0) >= MIN_GAIN)
    .sort(bestFirst);
  const picked: Miss[] = [];
  for (const miss of candidates) {
    if (picked.length === MAX_MISSES) break;
    if (!picked.some((other) => areAlike(miss, other))) picked.push(miss);
  }
  return picked.sort((a, b) => a.clock - b.clock);
}

/** The best word that used one of the chance's tiles, or came within one fall of it. */
function playedInstead({ tiles, clock }: Chance, round: Round): PlayedWord | undefined {
  return round.words
    .filter((played) =>
      played.tiles.some((id) => tiles.includes(id)) ||
      Math.abs(played.at - clock) <= round.plan.fallTicks
    )
    .sort((a, b) => b.points - a.points)[0];
}

function areAlike(a: Miss, b: Miss): boolean {
  return Math.abs(a.clock - b.clock) < MIN_TICKS_APART ||
    a.tiles.some((id) => b.tiles.includes(id)) ||
    shareStem(a.word, b.word);
}

function shareStem(a: string, b: string): boolean {
  const length = Math.min(STEM_LENGTH, a.length, b.length);
  for (let start = 0; start + length <= a.length; start++) {
    if (b.includes(a.slice(start, start + length))) return true;
  }
  return false;
}
