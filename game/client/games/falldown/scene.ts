import { canBank } from "../../../rules/falldown/spelling.ts";
import { type Falldown, FIELD } from "../../../rules/falldown/state.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { preferences, reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import type { Scene } from "../../stage/painter.ts";
import { cssColour, paintSprite } from "../../stage/picture.ts";
import { zone } from "../../stage/zone.ts";
import { drawCabinet, fitPicture } from "./cabinet.ts";
import { Bitmap } from "./picture/bitmap.ts";
import { CAPITALS, LOWER_CASE } from "./picture/font.ts";
import { paint } from "./picture/paint.ts";
import { COLOUR } from "./picture/palette.ts";
import { Show } from "./picture/show.ts";

/** Paints the 64×64 picture each frame, and hands it to the stage as one hard-edged sprite. */
export function createFalldownScene(run: Run<Falldown>): Scene {
  const { state, session } = run;
  const show = new Show();
  const bitmap = new Bitmap();
  const image = new ImageData(FIELD, FIELD);
  const blank = paintSprite(FIELD, FIELD, 1, () => {});
  const picture = { canvas: blank.picture.canvas, crisp: true, revision: 0 };
  run.events.listen((event) => show.react(event));

  return (painter) => {
    const room = zone("falldown");
    if (!room) return;
    const ticks = run.paused.peek() ? 0 : painter.elapsed * TICKS_PER_SECOND * run.speed;
    const { highContrast, lowerCase } = preferences.value;
    const font = lowerCase ? LOWER_CASE : CAPITALS;
    show.advance(ticks, state, { isStill: reducedMotion.peek(), highContrast, font });
    const isWord = canBank(state.word, session.context.lexicon);
    const ghost = run.ghost?.session.state;
    paint(bitmap, { state, isWord, isWaiting: run.speed === 0, ghost }, show);

    const palette = show.paletteAt(state.level);
    bitmap.writeRgba(palette, image.data);
    picture.canvas.getContext("2d")?.putImageData(image, 0, 0);
    picture.revision++;
    const light = cssColour(palette[COLOUR.row] ?? 0);
    drawCabinet(painter, { ...blank, picture }, fitPicture(room, painter.density), light);
  };
}
