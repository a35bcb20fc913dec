import { inDecentOrder } from "../../../rules/decency.ts";
import { LONGEST_WORD } from "../../../rules/letters.ts";
import { waterPercent } from "../../../rules/rain/flood.ts";
import { batchesLeft, type Rain, tileForLetter } from "../../../rules/rain/state.ts";
import { actionForKey } from "../../../rules/rain/word.ts";
import type { KeyPress } from "../../platform/input/keyboard.ts";
import { explainStrayLetter, tilesFor } from "../../platform/input/letters.ts";
import type { Run } from "../../play/run.ts";
import type { Point } from "../../stage/picture.ts";
import { zone } from "../../stage/zone.ts";
import { announce } from "../../ui/announcer.tsx";
import { layOutSky, tileAt } from "./layout.ts";
import { describeSky } from "./wording.ts";

export function pressKey(run: Run<Rain>, press: KeyPress): boolean {
  const { key, repeat } = press;
  if (!run.takesInput) return false;
  run.catchUp();
  const isFree = (letter: string) => tileForLetter(run.state, letter) !== undefined;
  const letters = tilesFor(press, run.language, isFree);
  if (key === "Backspace") {
    run.act("undo");
  } else if (repeat) {
    // A held key is one press: it must not empty the sky of its letter.
    return letters !== "" || key === "Enter" || key === " ";
  } else if (key === "Enter") {
    run.act("submit");
  } else if (key === " " || key === "ArrowDown") {
    run.act("advance");
  } else if (key === "?" || key === "ArrowUp") {
    readOut(run);
  } else if (letters) {
    for (const letter of letters) typeLetter(run, letter);
  } else {
    explainStrayLetter(press);
    return false;
  }
  return true;
}

function typeLetter(run: Run<Rain>, letter: string): void {
  const action = actionForKey(run.state, letter, run.language);
  if (action === undefined) run.cue({ type: "no-tile", letter });
  else takeTile(run, action);
}

/** Takes a tile, or says why the word has no room for it. */
export function takeTile(run: Run<Rain>, id: number): void {
  if (run.act(id) || !run.takesInput) return;
  const { word, falling } = run.state;
  if (word.length >= LONGEST_WORD) run.cue({ type: "word-full", of: "letters" });
  else if (falling.some((tile) => tile.id === id)) run.cue({ type: "word-full", of: "blanks" });
}

export function tapSky(run: Run<Rain>, point: Point): void {
  const box = zone("sky");
  if (!box) return;
  run.catchUp();
  const { round, falling, clock } = run.state;
  const tile = tileAt(layOutSky(box, round), falling, clock, point);
  if (tile) takeTile(run, tile.id);
}

export function readOut({ state, settings, session }: Run<Rain>): void {
  announce(describeSky({
    tiles: inDecentOrder(session.context.lexicon, state.falling),
    batchesLeft: settings.calm ? batchesLeft(state) : undefined,
    waterPercent: state.flood ? waterPercent(state.flood) : undefined,
  }));
}
