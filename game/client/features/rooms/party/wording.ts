import type { RoomTerms } from "../../../../formats/api/rooms.ts";
import { t } from "../../../platform/messages.ts";

/** How a game is played in a round, in the time that a countdown takes to read. */
export function briefText({ game }: Pick<RoomTerms, "game">): string {
  return {
    rain: t("Letters fall. Type or tap them to spell words before they reach the river."),
    storm: t("The river rises. Spell words from the falling letters to push it down."),
    hand: t("Make words from a hand of tiles, then take the next hand. Long words score most."),
    falldown: t("Steer left and right to drop the ball through the gaps. Keep away from the top."),
    spelldown: t("Drop through the gaps to take their letters, and bank each word that you spell."),
    listen: t("Turn your sound on, and spell each word that you hear."),
  }[game];
}
