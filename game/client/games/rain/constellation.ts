import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import type { Spot } from "../../stage/glides.ts";
import type { Painter, Scene } from "../../stage/painter.ts";
import { shape } from "../../stage/shapes.ts";
import { token } from "../../stage/tokens.ts";
import { zone } from "../../stage/zone.ts";
import { layOutSky } from "./layout.ts";
import type { RainView } from "./scene.ts";

/** In pixels, and pixels a second. */
const DOT = { size: 5, apart: 14, speed: 24 };

/** Rain's scene with the tiles of a missed word lit, and joined in order like stars on a chart. */
export function constellationScene(
  view: RainView,
  run: Run<Rain>,
  shown: () => Miss | undefined,
): Scene {
  const { state } = run;
  const litTiles = () => shown()?.tiles ?? [];
  const rain = view.createScene(run, { litTiles, dimsOthers: true });
  return (painter) => {
    const sky = zone("sky");
    const drops = litTiles().flatMap((id) => state.falling.find((tile) => tile.id === id) ?? []);
    if (sky && drops.length === litTiles().length) {
      const layout = layOutSky(sky, state.round);
      const spots = drops.map((drop) => layout.spot(drop, state.clock + run.tickFraction));
      spots.forEach((spot, index) => drawThread(painter, spot, spots[index + 1] ?? spot));
    }
    rain(painter);
  };
}

/** A glow behind one tile, and a line of dots that drift from it to the next. */
function drawThread(painter: Painter, from: Spot, to: Spot): void {
  const tint = token("gold");
  const [width, height] = [from.size * 3, from.size * 3];
  painter.sprite(shape("glow"), { x: from.x, y: from.y, width, height, tint, opacity: 0.35 });
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const drift = reducedMotion.peek() ? 0 : painter.time * DOT.speed % DOT.apart;
  for (let along = drift; along < length; along += DOT.apart) {
    const x = from.x + (to.x - from.x) * along / length;
    const y = from.y + (to.y - from.y) * along / length;
    painter.sprite(shape("disc"), { x, y, width: DOT.size, height: DOT.size, tint });
  }
}
