import { holds, idForLetter, isPhantom } from "../../../rules/hand/rack.ts";
import type { Command, Hand } from "../../../rules/hand/state.ts";
import { textOf } from "../../../rules/letters.ts";
import { type KeyPress } from "../../platform/input/keyboard.ts";
import { explainStrayLetter, tilesFor } from "../../platform/input/letters.ts";
import { t } from "../../platform/messages.ts";
import type { Run } from "../../play/run.ts";
import { wordSpot } from "../../stage/word_spot.ts";
import { zone } from "../../stage/zone.ts";
import { announce } from "../../ui/announcer.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { lettersText } from "./wording.ts";

const COMMAND_KEYS: Readonly<Record<string, Command>> = {
  "Enter": "submit",
  "Backspace": "undo",
  "Delete": "clear",
  " ": "shuffle",
  "!": "hint",
  ".": "finish",
};

export function pressKey(run: Run<Hand>, press: KeyPress, hasHints: boolean): boolean {
  const { key, repeat } = press;
  if (!run.takesInput) return false;
  if (key === "?" || key === "ArrowUp") {
    if (!repeat) readOut(run);
    return true;
  }
  const { state, language } = run;
  const isFree = (letter: string) =>
    state.rack.some((tile) => tile.letter === letter && !holds(state.word, tile));
  const letters = tilesFor(press, language, isFree);
  if (letters) {
    if (!repeat) { for (const letter of letters) run.act(idForLetter(state, letter, language)); }
    return true;
  }
  explainStrayLetter(press);
  const action = COMMAND_KEYS[key];
  if (action === undefined || (action === "hint" && !hasHints)) return false;
  if (!repeat || action === "undo") run.act(action);
  return true;
}

/** A tap on a tile of the word puts it back. */
export function tapWord(run: Run<Hand>, x: number): void {
  const tray = zone("word");
  const { word } = run.state;
  const index = word.findIndex((_, index) => {
    const spot = tray && wordSpot(tray, index, word.length);
    return spot && Math.abs(spot.x - x) < spot.size * 0.6;
  });
  const tile = word[index];
  if (tile && !isPhantom(tile)) run.act(tile.id);
  else if (index === word.length - 1) run.act("undo");
}

export function readOut({ state }: Run<Hand>): void {
  const word = state.word.length > 0
    ? ` ${t("Word so far: {letters}.", { letters: spelledOut(textOf(state.word)) })}`
    : "";
  announce(lettersText(textOf(state.rack)) + word);
}
