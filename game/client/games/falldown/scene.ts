/** The picture on the stage, in a wooden frame that lights the night and shows in the water. */
import { canBank } from "../../../rules/falldown/spelling.ts";
import { type Falldown, FIELD } from "../../../rules/falldown/state.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { preferences, reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { filling, type Painter, type Scene, zone } from "../../stage/painter.ts";
import { shape } from "../../stage/particles.ts";
import {
  type Box,
  cssColour,
  paintDisc,
  paintSprite,
  type Sprite,
  withStops,
} from "../../stage/picture.ts";
import { token } from "../../stage/tokens.ts";
import { Bitmap, COLOUR } from "./picture/bitmap.ts";
import { CAPITALS, LOWER_CASE } from "./picture/font.ts";
import { paint } from "./picture/paint.ts";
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

/** The frame's thickness, in the picture's pixels. */
const BORDER = 2;
const OUTER = FIELD + 2 * BORDER;
/** How many of the picture's lowest lines show in the water. */
const REFLECTED_LINES = 14;

let frame: { readonly scale: number; readonly sprite: Sprite } | undefined;

/** `tint` is the colour of the light that it gives. */
function drawCabinet(painter: Painter, picture: Sprite, box: Box, tint: string): void {
  const cell = box.width / FIELD;
  const scale = Math.round(cell * painter.density);
  const middle = filling(box);
  if (frame?.scale !== scale) frame = { scale, sprite: paintFrame(scale) };

  const halo = box.width * 2.24;
  painter.sprite(shape("glow"), { ...middle, width: halo, height: halo, tint, opacity: 0.9 });
  for (let line = 0; line < REFLECTED_LINES; line++) {
    const sway = Math.sin(line * 1.1 + (reducedMotion.peek() ? 0 : painter.time * 1.6));
    painter.sprite({ ...picture, y: FIELD - 1 - line, height: 1 }, {
      x: middle.x + sway * cell * (0.2 + line / 14),
      y: box.y + box.height + (BORDER + 0.8 + line * 0.6) * cell,
      width: box.width,
      height: cell * 0.45,
      opacity: 0.45 * (1 - line / REFLECTED_LINES),
    });
  }
  painter.sprite(frame.sprite, { ...middle, width: OUTER * cell, height: OUTER * cell });
  painter.sprite(picture, middle);
}

/** In units of the picture's pixels. */
function paintFrame(scale: number): Sprite {
  return paintSprite(OUTER, OUTER, scale, (brush) => {
    function fill(inset: number, radius: number, style: string | CanvasGradient): void {
      brush.beginPath();
      brush.roundRect(inset, inset, OUTER - 2 * inset, OUTER - 2 * inset, radius);
      brush.fillStyle = style;
      brush.fill();
    }
    const downwards = (top: string, bottom: string) =>
      withStops(brush.createLinearGradient(0, 0, OUTER / 4, OUTER), [[0, top], [1, bottom]]);
    fill(0, 2, token("wood"));
    fill(0, 2, downwards("#ffffff66", "#00000088"));
    fill(0.2, 1.8, token("wood"));
    fill(0.2, 1.8, downwards("#00000000", "#00000077"));
    fill(1.3, 0.7, downwards(token("ivory-edge"), token("gold")));
    fill(1.55, 0.5, token("reed"));
    brush.fillStyle = token("gold");
    for (const x of [1, OUTER - 1]) {
      for (const y of [1, OUTER - 1]) paintDisc(brush, { x, y }, 0.28);
    }
  });
}

/**
 * The largest place for the picture, with its frame, in the middle of `zone`. Each of its pixels is
 * a whole number of the device's, and starts on one.
 */
export function fitPicture(zone: Box, density: number): Box {
  const room = Math.min(zone.width, zone.height) * density;
  const size = FIELD * Math.max(1, Math.floor(room / (FIELD + 2 * BORDER)));
  const start = (from: number, length: number) =>
    Math.round((from + length / 2) * density - size / 2) / density;
  return {
    x: start(zone.x, zone.width),
    y: start(zone.y, zone.height),
    width: size / density,
    height: size / density,
  };
}
