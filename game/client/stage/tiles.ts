/** Ivory letter tiles. Text is slow to draw, so each size is painted once, as a sheet of sprites. */
import type { Language } from "../../rules/language.ts";
import { letterValue } from "../../rules/letters.ts";
import { preferences } from "../platform/storage/preferences.ts";
import type { Spot } from "./motion.ts";
import type { Painter } from "./painter.ts";
import {
  type Box,
  type Brush,
  faded,
  paintSprite,
  type Point,
  type Sprite,
  withStops,
} from "./picture.ts";
import { token } from "./tokens.ts";

/** A sprite is this much wider than its tile, to leave room for the shadow or the halo. */
const MARGIN = 1.5;
const SHEET_COLUMNS = 6;
const SHEETS_KEPT = 3;

export interface TileLook extends Point {
  /** The tile's width; `x` and `y` are its centre. */
  readonly size: number;
  readonly angle?: number;
  readonly opacity?: number;
  readonly tint?: string;
  /** The colour of a ring of light around the tile. */
  readonly halo?: string;
  /** Nothing is drawn below this height: the tile is going under water. */
  readonly waterline?: number;
}

export type DrawTile = (letter: string, look: TileLook) => void;

const sheets = new Map<string, readonly Sprite[]>();

/** Draws tiles on this frame. They are sharpest at `size`, and good down to half of it. */
export function tileDrawer(painter: Painter, size: number, language: Language): DrawTile {
  const sheet = sheetOf(Math.max(8, Math.round(size * painter.density)), language);
  function draw(index: number, look: TileLook, tint: string | undefined): void {
    const sprite = sheet[index];
    const side = look.size * MARGIN;
    const top = look.y - side / 2;
    const height = Math.min(side, (look.waterline ?? Infinity) - top);
    if (!sprite || height <= 0) return;
    const { x, angle, opacity } = look;
    painter.sprite(
      height < side ? { ...sprite, height: sprite.height * height / side } : sprite,
      { x, y: top + height / 2, width: side, height, angle, opacity, tint },
    );
  }
  return (letter, look) => {
    if (look.halo) draw(language.alphabet.length, look, look.halo);
    draw(language.alphabet.indexOf(letter), look, look.tint);
  };
}

function sheetOf(pixels: number, language: Language): readonly Sprite[] {
  const { lowerCase, highContrast } = preferences.value;
  const key = [pixels, language.code, lowerCase, highContrast].join();
  const sheet = sheets.get(key) ?? paintSheet(pixels, language, lowerCase);
  sheets.delete(key);
  sheets.set(key, sheet);
  for (const oldest of [...sheets.keys()].slice(0, -SHEETS_KEPT)) sheets.delete(oldest);
  return sheet;
}

/** A sprite for each letter, and then the halo. */
function paintSheet(size: number, language: Language, lowerCase: boolean): Sprite[] {
  const cell = Math.round(size * MARGIN);
  const corners = Array.from({ length: language.alphabet.length + 1 }, (_, index) => ({
    x: index % SHEET_COLUMNS * cell,
    y: Math.floor(index / SHEET_COLUMNS) * cell,
  }));
  const rows = Math.ceil(corners.length / SHEET_COLUMNS);
  const { picture } = paintSprite(SHEET_COLUMNS * cell, rows * cell, 1, (brush) => {
    corners.forEach(({ x, y }, index) => {
      brush.save();
      brush.translate(x + cell / 2, y + cell / 2);
      const letter = language.alphabet[index];
      if (letter) {
        const value = String(letterValue(letter, language));
        paintTile(brush, size, lowerCase ? letter : letter.toUpperCase(), value);
      } else {
        paintHalo(brush, size);
      }
      brush.restore();
    });
  });
  return corners.map((corner) => ({ picture, ...corner, width: cell, height: cell }));
}

function slab(size: number, height: number): Path2D {
  const path = new Path2D();
  path.roundRect(-size / 2, -size / 2, size, height, size * 0.17);
  return path;
}

function paintHalo(brush: Brush, size: number): void {
  brush.fillStyle = brush.shadowColor = "#ffffff";
  brush.shadowBlur = size * 0.17;
  brush.fill(slab(size * 1.15, size * 1.15));
}

function paintTile(brush: Brush, size: number, letter: string, value: string): void {
  brush.shadowColor = faded(token("night"), 0.6);
  brush.shadowBlur = size * 0.14;
  brush.shadowOffsetY = size * 0.05;
  brush.fillStyle = token("ivory-edge");
  brush.fill(slab(size, size));
  brush.shadowColor = "transparent";
  brush.fillStyle = withStops(brush.createLinearGradient(0, -size / 2, 0, size / 2), [
    [0, "#ffffff"],
    [0.07, token("ivory")],
    [1, token("ivory-shade")],
  ]);
  brush.fill(slab(size, size * 0.92));
  brush.fillStyle = token("ink");
  brush.textAlign = "center";
  brush.font = `700 ${size * 0.66}px ${token("font")}`;
  const isLowerCase = letter === letter.toLowerCase();
  brush.fillText(letter, -size * 0.05 * value.length, size * (isLowerCase ? 0.14 : 0.18));
  brush.textAlign = "right";
  brush.font = `700 ${size * 0.22}px ${token("font")}`;
  brush.fillText(value, size * 0.43, size * 0.34);
}

/** A tile's width with the gap beside it. */
export const PITCH = 1.08;

/** The place of the `index`th of `count` tiles in the word, centred in `box`. */
export function wordSpot(box: Box, index: number, count: number): Spot {
  const size = Math.min(box.height * 0.86, box.width / (count * PITCH));
  const x = box.x + box.width / 2 + (index - (count - 1) / 2) * size * PITCH;
  return { x, y: box.y + box.height / 2, size };
}
