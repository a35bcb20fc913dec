import { inDecentOrder } from "../../../rules/decency.ts";
import { spell } from "../../../rules/letters.ts";
import { batchesLeft, type Rain, tileForLetter } from "../../../rules/rain/state.ts";
import { type KeyPress } from "../../platform/input/keyboard.ts";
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
    for (const letter of letters) {
      const tile = tileForLetter(run.state, letter);
      if (!tile || !run.act(tile.id)) run.cue({ type: "no-tile", letter });
    }
  } else {
    explainStrayLetter(press);
    return false;
  }
  return true;
}

export function tapSky(run: Run<Rain>, point: Point): void {
  const box = zone("sky");
  if (!box) return;
  run.catchUp();
  const { round, falling, clock } = run.state;
  const tile = tileAt(layOutSky(box, round), falling, clock, point);
  if (tile) run.act(tile.id);
}

export function readOut({ state, settings, session }: Run<Rain>): void {
  const letters = spell(inDecentOrder(session.context.lexicon, state.falling));
  announce(describeSky(letters, settings.calm ? batchesLeft(state) : undefined));
}
