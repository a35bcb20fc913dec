/** Ways to play without skill. None may beat honest play. */
import { COMMANDS, type Falldown } from "../../rules/falldown/state.ts";
import { pick, type Random } from "../../rules/random.ts";
import { type Model, type Player, variedTicks } from "../models.ts";
import { createFalldownPlayer } from "./player.ts";

/** Never touches a key, in the hope that the floor stays safe. */
export function createRestingPlayer(): Player<Falldown> {
  return () => [];
}

/** Presses keys at random, as fast as `model` types. */
export function createMashingPlayer(model: Model, random: Random): Player<Falldown> {
  let wait = 0;
  return () => {
    if (--wait > 0) return [];
    wait = variedTicks(random, 1000 / model.keysPerSecond);
    return [pick(random, COMMANDS)];
  };
}

/** Plays Spelldown as if it were Falldown: the nearest gap, whatever its letter. */
export function createUnreadingPlayer(model: Model, random: Random): Player<Falldown> {
  return createFalldownPlayer(model, random, { readsLetters: false });
}
