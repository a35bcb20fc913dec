import { type Listen, tileForLetter } from "../../rules/listen/state.ts";
import type { Random } from "../../rules/random.ts";
import type { Action } from "../../rules/rules.ts";
import { charactersOf } from "../../rules/written.ts";
import { type Model, type Player, slips, variedTicks } from "../models.ts";

/** A model player: it knows every word, and when it slips it checks one before it is finished. */
export function createListenPlayer(model: Model, random: Random): Player<Listen> {
  let wait = 0;

  function nextAction({ phase, turn }: Listen["state"]): Action<Listen> {
    if (phase !== "spelling") return phase === "looking" ? "cover" : "next";
    const { word, typed } = turn;
    if (typed.length > 0 && typed.length === word.length - 1 && slips(random, model)) {
      return "submit";
    }
    return tileForLetter(turn, charactersOf(word)[typed.length] ?? "")?.id ?? "submit";
  }

  return ({ state }) => {
    if (--wait > 0) return [];
    wait = variedTicks(random, 1000 / model.keysPerSecond);
    return [nextAction(state)];
  };
}
