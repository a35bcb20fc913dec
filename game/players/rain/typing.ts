import { BLANK, type Drop } from "../../rules/rain/drops.ts";
import { sinkingAge } from "../../rules/rain/flood.ts";
import type { RainState } from "../../rules/rain/state.ts";

/**
 * Whether every key of `word` would find one of the tiles now in the sky. `keyTicks` says how long
 * from now each key comes.
 */
export function canType(state: RainState, word: string, keyTicks: readonly number[]): boolean {
  const { phase, clock, falling, round: { plan } } = state;
  const age = sinkingAge(state);
  const taken: Drop[] = [];
  return [...word].every((letter, index) => {
    const then = phase === "calm" ? clock : clock + (keyTicks[index] ?? Infinity);
    const find = (wanted: string) =>
      falling.find((tile) =>
        tile.letter === wanted && then - tile.bornAt < age && !taken.includes(tile)
      );
    const tile = find(letter) ?? find(BLANK);
    if (tile) taken.push(tile);
    return tile !== undefined && then < plan.ticks;
  });
}
