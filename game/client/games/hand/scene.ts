import { isPhantom } from "../../../rules/hand/rack.ts";
import type { Attempt, Hand } from "../../../rules/hand/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { clamp, Glides, type Spot } from "../../stage/motion.ts";
import type { Painter, Scene } from "../../stage/painter.ts";
import { Particles } from "../../stage/particles.ts";
import type { Box } from "../../stage/picture.ts";
import { type DrawTile, tileDrawer, type TileLook, wordSpot } from "../../stage/tiles.ts";
import { token } from "../../stage/tokens.ts";
import { zone } from "../../stage/zone.ts";
import { rackDrawer } from "./rack_art.ts";

/** A new hand's tiles drop onto the rack one after another. In seconds. */
const DROP_TIME = 0.3;
const DROP_STAGGER = 0.05;

export function createHandScene(run: Run<Hand>): Scene {
  const { state } = run;
  const glides = new Glides();
  const particles = new Particles();
  const drawRack = rackDrawer();
  let shown: { readonly attempt: Attempt; age: number } | undefined;

  run.events.listen((event) => {
    if (event.type !== "scored") return;
    for (const tile of event.tiles) {
      const spot = glides.shown(tile.id);
      if (spot) particles.burst(spot, event.sum.bonus > 0 ? 20 : 12);
    }
  });

  function glideTo(id: number, spot: Spot): Spot {
    return glides.move(id, `${spot.x},${spot.y}`, spot);
  }

  function drawOnRack(drawTile: DrawTile, age: number): void {
    const hint = state.hint?.step === "length" ? undefined : state.hint?.word[0];
    const lit = state.word.length === 0 && state.rack.find(({ letter }) => letter === hint);
    state.rack.forEach((tile, index) => {
      const slot = zone(`tile-${tile.id}`);
      if (!slot) return;
      const spot = spotIn(slot);
      if (state.word.includes(tile)) return drawTile(tile.letter, { ...spot, opacity: 0.14 });
      const look = dropping(glideTo(tile.id, spot), age - index * DROP_STAGGER);
      drawTile(tile.letter, { ...look, halo: tile === lit ? token("gold") : undefined });
    });
  }

  function drawWord(drawTile: DrawTile, tray: Box): void {
    state.word.forEach((tile, index) => {
      const spot = wordSpot(tray, index, state.word.length);
      const phantom = { ...spot, tint: token("coral"), opacity: 0.75, angle: -9 };
      drawTile(tile.letter, isPhantom(tile) ? phantom : glideTo(tile.id, spot));
    });
  }

  function drawTable(painter: Painter): void {
    const [rack, shelf, tray] = [zone("rack"), zone("shelf"), zone("word")];
    if (state.phase !== "playing" || !rack || !shelf || !tray) return;
    if (shown?.attempt !== state.attempt) shown = { attempt: state.attempt, age: 0 };
    shown.age += painter.elapsed;
    drawRack(painter, rack, Math.round(rack.height / shelf.height));
    drawOnRack(tileDrawer(painter, spotIn(shelf).size, run.language), shown.age);
    drawWord(tileDrawer(painter, wordSpot(tray, 0, 1).size, run.language), tray);
  }

  return (painter) => {
    glides.startFrame(painter.elapsed);
    drawTable(painter);
    particles.draw(painter);
  };
}

/** A tile rests on the ledge at the foot of its slot. */
function spotIn({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height * 0.455, size: height * 0.77 };
}

function dropping(spot: Spot, age: number): TileLook {
  const landed = reducedMotion.peek() ? 1 : clamp(age / DROP_TIME, 0, 1);
  return { ...spot, y: spot.y - spot.size * (1 - landed) ** 2, opacity: landed };
}
