import type { Drop } from "../../rules/rain/drops.ts";
import type { RainState } from "../../rules/rain/state.ts";

/**
 * Whether every key of `word` would find one of the tiles now in the sky. `keyTicks` says how long
 * from now each key comes.
 */
export function canType(state: RainState, word: string, keyTicks: readonly number[]): boolean {
  const { phase, clock, falling, round: { plan } } = state;
  const taken: Drop[] = [];
  return [...word].every((letter, index) => {
    const then = phase === "calm" ? clock : clock + (keyTicks[index] ?? Infinity);
    const tile = falling.find((tile) =>
      tile.letter === letter && then - tile.bornAt < plan.fallTicks && !taken.includes(tile)
    );
    if (tile) taken.push(tile);
    return tile !== undefined && then < plan.ticks;
  });
}
