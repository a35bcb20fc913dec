/** Gold stands on a sunburst, ice on a crystal with icicles, and a blank is round. */
import { BLANK, type Drop } from "../../../../rules/rain/drops.ts";
import type { Painter } from "../../../stage/painter.ts";
import { type Brush, paintSprite, type Sprite } from "../../../stage/picture.ts";
import type { DrawTile, TileLook } from "../../../stage/tiles.ts";
import { token } from "../../../stage/tokens.ts";

type Kind = NonNullable<Drop["kind"]>;

/** The outline of each, around a tile of 20 by 20 at the origin. The help draws them too. */
export const OUTLINES: Readonly<Record<Kind, string>> = {
  gold: Array.from({ length: 32 }, (_, corner) => {
    const [reach, turn] = [corner % 2 ? 12.5 : 16.5, corner * Math.PI / 16];
    return `${corner ? "L" : "M"}${(reach * Math.sin(turn)).toFixed(1)} ${
      (reach * Math.cos(turn)).toFixed(1)
    }`;
  }).join("") + "Z",
  ice: "M0-16 12.5-11V11L10 17 7.5 12 4 15.5 1.5 12-2 18-5 12-8.5 16-12.5 11V-11Z",
  blank: "M0-12a12 12 0 1 0 .01 0Z",
};

export const COLOURS: Readonly<Record<Kind, string>> = {
  gold: "#ffbe2e",
  ice: "#8fdcff",
  blank: "#e4d2ff",
};
const FACE_TINTS: Readonly<Record<Kind, string>> = {
  gold: "#ffe48a",
  ice: "#c9f0ff",
  blank: "#eee2ff",
};

/** A sprite is this many units wide, and a tile 20. */
const SIDE = 38;

export function createSpecialDrawer(): (
  painter: Painter,
  drawTile: DrawTile,
  tile: Drop,
  look: TileLook,
) => void {
  const frames = { gold: paintFrame("gold"), ice: paintFrame("ice"), blank: paintFrame("blank") };
  const openBlank = paintFrame("blank", (brush) => {
    brush.fillStyle = token("ink");
    brush.font = `700 16px ${token("font")}`;
    brush.textAlign = "center";
    brush.fillText(BLANK, 0, 5.5);
  });
  return (painter, drawTile, { kind = "blank", letter }, look) => {
    const side = look.size * SIDE / 20;
    const { x, y, angle, opacity, tint } = look;
    // The sheet has no tile for a blank, so this draws only its halo, if it has one.
    if (letter === BLANK) drawTile(letter, look);
    painter.sprite(letter === BLANK ? openBlank : frames[kind], {
      x,
      y,
      width: side,
      height: side,
      angle,
      opacity,
      tint,
    });
    const size = look.size * (kind === "blank" ? 0.85 : 1);
    if (letter !== BLANK) drawTile(letter, { ...look, size, tint: tint ?? FACE_TINTS[kind] });
  };
}

function paintFrame(kind: Kind, paintFace?: (brush: Brush) => void): Sprite {
  return paintSprite(SIDE, SIDE, 6, (brush) => {
    brush.translate(SIDE / 2, SIDE / 2);
    brush.fillStyle = brush.shadowColor = COLOURS[kind];
    brush.shadowBlur = 10;
    brush.fill(new Path2D(OUTLINES[kind]));
    brush.shadowColor = "transparent";
    paintFace?.(brush);
  });
}
