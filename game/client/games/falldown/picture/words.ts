/** The words in the picture. It is 64 pixels wide: twelve letters, or six of double size. */
import type { ItemKind } from "../../../../rules/falldown/state.ts";
import { t } from "../../../platform/messages.ts";
import { CAPITALS } from "./font.ts";

export const PICTURE_WORDS = {
  levelUp: () => drawable(t("level up ##pixels, 12 letters at most")),
  saved: () => drawable(t("saved ##pixels, 12 letters at most; by the shield")),
  ouch: () => drawable(t("ouch! ##pixels, 12 letters at most")),
  ready: () => drawable(t("ready ##pixels, 12 letters at most")),
  go: () => drawable(t("go! ##pixels, 5 letters at most")),
  gameOver: () => drawable(t("game over ##pixels, two words of 6 letters at most")).split(" "),
};

export const itemWords = (): Record<ItemKind, { name: string; does: string }> => ({
  slow: { name: t("Slow ##an item"), does: t("The rows rise slowly") },
  double: { name: t("Double ##an item"), does: t("Points count twice") },
  drill: { name: t("Drill ##an item"), does: t("Bores through the next row") },
  shield: { name: t("Shield ##an item"), does: t("Saves a life, once") },
  life: { name: t("Extra life ##an item"), does: t("One more ball") },
  rush: { name: t("Rush ##an item"), does: t("The rows race up") },
  reverse: { name: t("Reverse ##an item"), does: t("Left and right swap") },
  glue: { name: t("Glue ##an item"), does: t("The ball crawls") },
  spikes: { name: t("Spikes ##an item"), does: t("Cross while they are in") },
  shutter: { name: t("Shutter ##an item"), does: t("Its gap opens and closes") },
});

export function itemWord(kind: ItemKind): string {
  return kind === "life" ? "1up" : drawable(itemWords()[kind].name);
}

/** A letter that the font lacks is drawn without its accent. */
function drawable(text: string): string {
  const marks = [...text.toLowerCase()].map((mark) =>
    mark in CAPITALS.art ? mark : mark.normalize("NFD").charAt(0)
  );
  return marks.filter((mark) => mark in CAPITALS.art).join("");
}
