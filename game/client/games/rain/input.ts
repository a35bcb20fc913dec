import { inDecentOrder } from "../../../rules/decency.ts";
import { LONGEST_WORD } from "../../../rules/letters.ts";
import { waterPercent } from "../../../rules/rain/flood.ts";
import { batchesLeft, type Rain, tileForLetter } from "../../../rules/rain/state.ts";
import { actionForKey } from "../../../rules/rain/word.ts";
import type { Keyboard } from "../../play/hud/typing.tsx";
import type { Run } from "../../play/run.ts";
import { zone } from "../../stage/painter.ts";
import type { Point } from "../../stage/picture.ts";
import { announce } from "../../ui/announcer.tsx";
import { describeSky } from "./events.ts";
import { layOutSky, tileAt } from "./layout.ts";

export function keyboardOf(run: Run<Rain>): Keyboard<Rain> {
  return {
    commands: { "Enter": "submit", "Backspace": "undo", " ": "advance", "ArrowDown": "advance" },
    isFree: (letter) => tileForLetter(run.state, letter) !== undefined,
    typeLetter(letter) {
      const id = actionForKey(run.state, letter, run.language);
      if (id === undefined) run.cue({ type: "no-tile", letter });
      else takeTile(run, id);
    },
    readOut: () => readOut(run),
  };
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
