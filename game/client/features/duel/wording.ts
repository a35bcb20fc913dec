import { FORFEIT_SECONDS, type SideView, type Terms } from "../../../formats/api/duels.ts";
import { preferences } from "../../platform/preferences.ts";
import { capitalised, plural } from "../../ui/wording.ts";

export const FORFEIT_RULE =
  `There is no clock, but a player who is not heard from for ${FORFEIT_SECONDS} seconds forfeits.`;

/** What to call the other player. Family mode shows no name that someone else typed. */
export function rivalName({ name }: Pick<SideView, "name">): string {
  return preferences.value.family ? "Your rival" : name;
}

export function termsText({ hands, difficulty, family }: Terms): string {
  return `${plural(hands, "hand")} on ${capitalised(difficulty)}${
    family ? ", in family mode" : ""
  }`;
}

/** In two halves, which are easier to read out. */
export function codeText(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
