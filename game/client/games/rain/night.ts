import { isLevelPassed, type RainState } from "../../../rules/rain/state.ts";

/** The last level is played at first light. */
const LAST_LEVEL_AT = 0.9;

/** A run is one night: 0 is dusk, and the sun rises, at 1, only on a victory. */
export function timeOfNight(state: RainState): number {
  const { level, levels } = state.round.plan;
  const isWon = level === levels && state.finished.includes(state.round) && isLevelPassed(state);
  return isWon ? 1 : LAST_LEVEL_AT * (level - 1) / Math.max(1, levels - 1);
}
