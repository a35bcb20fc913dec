/** The same tiles as Kaboom's manual would draw them, with no river, HUD or particles. */
import kaboom from "kaboom";
import { ENGLISH } from "../../rules/language.ts";
import { letterValue } from "../../rules/letters.ts";
import { BATCH_TICKS } from "../../rules/rain/spec.ts";
import { CROWD } from "./crowd.ts";

const k = kaboom({ global: false, background: [7, 13, 40] });
let frames = 0;

k.onDraw(() => {
  frames++;
  for (const { letter, column, bornAt } of CROWD) {
    const pos = k.vec2(400 + column * 36, 20 + (bornAt + frames % BATCH_TICKS) / BATCH_TICKS * 34);
    k.drawRect({ pos, width: 30, height: 30, radius: 5, anchor: "center" });
    k.drawText({ pos, text: letter.toUpperCase(), size: 20, anchor: "center", color: k.BLACK });
    k.drawText({
      pos: pos.add(7, 6),
      text: String(letterValue(letter, ENGLISH)),
      size: 7,
      color: k.BLACK,
    });
  }
});
