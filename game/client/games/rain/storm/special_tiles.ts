/** Gold stands on a sunburst, ice on a crystal with icicles, and a blank is round. */
import { BLANK } from "../../../../rules/rain/drops.ts";
import { paintSprite, type Sprite } from "../../../stage/picture.ts";
import { token } from "../../../stage/tokens.ts";
import type { RainSceneOptions } from "../scene.ts";

const SUNBURST = Array.from({ length: 32 }, (_, corner) => {
  const [reach, turn] = [corner % 2 ? 12.5 : 16.5, corner * Math.PI / 16];
  return `${(reach * Math.sin(turn)).toFixed(1)} ${(reach * Math.cos(turn)).toFixed(1)}`;
});

/** Each outline is around a tile of 20 by 20 at the origin. The help draws them too. */
export const SPECIALS = {
  gold: { colour: "#ffbe2e", face: "#ffe48a", outline: `M${SUNBURST.join("L")}Z` },
  ice: {
    colour: "#8fdcff",
    face: "#c9f0ff",
    outline: "M0-16 12.5-11V11L10 17 7.5 12 4 15.5 1.5 12-2 18-5 12-8.5 16-12.5 11V-11Z",
  },
  blank: { colour: "#e4d2ff", face: "#eee2ff", outline: "M0-12a12 12 0 1 0 .01 0Z" },
};

/** A sprite is this many units wide, and a tile 20. */
const SIDE = 38;

export function createSpecialDrawer(): RainSceneOptions["drawSpecial"] {
  const frames = { gold: paintFrame("gold"), ice: paintFrame("ice"), blank: paintFrame("blank") };
  const openBlank = paintFrame("blank", BLANK);
  return (painter, drawTile, { kind = "blank", letter }, look) => {
    const side = look.size * SIDE / 20;
    const frame = { ...look, width: side, height: side };
    if (letter === BLANK) {
      // The sheet has no tile for a blank, so this draws only its halo, if it has one.
      drawTile(letter, look);
      return painter.sprite(openBlank, frame);
    }
    painter.sprite(frames[kind], frame);
    const size = look.size * (kind === "blank" ? 0.85 : 1);
    drawTile(letter, { ...look, size, tint: look.tint ?? SPECIALS[kind].face });
  };
}

function paintFrame(kind: keyof typeof SPECIALS, mark = ""): Sprite {
  return paintSprite(SIDE, SIDE, 6, (brush) => {
    brush.translate(SIDE / 2, SIDE / 2);
    brush.fillStyle = brush.shadowColor = SPECIALS[kind].colour;
    brush.shadowBlur = 10;
    brush.fill(new Path2D(SPECIALS[kind].outline));
    brush.shadowColor = "transparent";
    brush.fillStyle = token("ink");
    brush.font = `700 16px ${token("font")}`;
    brush.textAlign = "center";
    brush.fillText(mark, 0, 5.5);
  });
}
