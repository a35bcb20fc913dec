/** Hand's tiles, and their wooden rack, which stands on two posts in the shallows. */
import { isPhantom } from "../../../rules/hand/rack.ts";
import type { Attempt, Hand } from "../../../rules/hand/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { clamp, Glides, scatter, type Spot } from "../../stage/motion.ts";
import { filling, type Painter, type Scene, zone } from "../../stage/painter.ts";
import { Particles } from "../../stage/particles.ts";
import {
  type Box,
  type Brush,
  faded,
  paintSprite,
  type Sprite,
  withStops,
} from "../../stage/picture.ts";
import { type DrawTile, tileDrawer, type TileLook, wordSpot } from "../../stage/tiles.ts";
import { token } from "../../stage/tokens.ts";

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

/** In heights of one shelf: the room around the rack, and the posts' length below it. */
const MARGIN = 0.5;
const POST_LENGTH = 0.42;

const MOONLIGHT = "#ffe9c4";

/** Draws the rack that fills `box`. It is painted again only when its size changes. */
function rackDrawer(): (painter: Painter, box: Box, shelves: number) => void {
  let painted: { readonly key: string; readonly sprite: Sprite } | undefined;
  return (painter, { x, y, width, height }, shelves) => {
    const unit = height / shelves;
    const margin = unit * MARGIN;
    const size = { width: width + 2 * margin, height: height + 3 * margin };
    const key = [Math.round(width), Math.round(height), shelves, painter.density].join();
    if (painted?.key !== key) {
      const sprite = paintSprite(size.width, size.height, painter.density, (brush) => {
        brush.translate(margin, margin);
        brush.scale(unit, unit);
        paintRack(brush, width / unit, shelves);
      });
      painted = { key, sprite };
    }
    painter.sprite(painted.sprite, filling({ x: x - margin, y: y - margin, ...size }));
  };
}

function paintRack(brush: Brush, width: number, shelves: number): void {
  const inset = Math.min(0.7, width * 0.16);
  for (const x of [inset, width - inset]) paintPost(brush, x, shelves + POST_LENGTH);
  for (let shelf = 0; shelf < shelves; shelf++) {
    const back = { x: -0.08, y: shelf + 0.3, width: width + 0.16, height: 0.6 };
    paintPlank(brush, back, [[0, faded(MOONLIGHT, 0.2)], [0.06, shade(0.3)], [1, shade(0.68)]]);
    const ledge = { x: -0.15, y: shelf + 0.8, width: width + 0.3, height: 0.2 };
    paintPlank(brush, ledge, [
      [0, faded(MOONLIGHT, 0.12)],
      [0.26, faded(MOONLIGHT, 0.42)],
      [0.36, faded(MOONLIGHT, 0.06)],
      [1, shade(0.38)],
    ]);
  }
}

function shade(opacity: number): string {
  return faded(token("night"), opacity);
}

/** A plank with its grain, lit from top to bottom by `light`. */
function paintPlank(brush: Brush, box: Box, light: Parameters<typeof withStops>[1]): void {
  const { x, y, width, height } = box;
  brush.save();
  brush.beginPath();
  brush.roundRect(x, y, width, height, 0.07);
  brush.clip();
  brush.fillStyle = token("wood");
  brush.fillRect(x, y, width, height);
  for (let line = 0; line < height * 45; line++) {
    const at = (salt: number) => y + height * scatter(line, y) + 0.1 * (scatter(line, salt) - 0.5);
    brush.strokeStyle = line % 3 ? shade(0.13) : faded(MOONLIGHT, 0.09);
    brush.lineWidth = 0.005 + 0.014 * scatter(line, 9);
    brush.beginPath();
    brush.moveTo(x, at(1));
    brush.bezierCurveTo(x + width * 0.3, at(2), x + width * 0.7, at(3), x + width, at(4));
    brush.stroke();
  }
  brush.fillStyle = withStops(brush.createLinearGradient(0, y, 0, y + height), light);
  brush.fillRect(x, y, width, height);
  brush.restore();
}

/** A post down to the water at `foot`, with its ripples and its reflection. */
function paintPost(brush: Brush, x: number, foot: number): void {
  const width = 0.19;
  brush.fillStyle = withStops(brush.createLinearGradient(0, foot, 0, foot + 0.5), [
    [0, shade(0.55)],
    [1, shade(0)],
  ]);
  brush.fillRect(x - width / 2, foot, width, 0.5);
  brush.lineWidth = 0.014;
  for (const radius of [0.2, 0.34]) {
    brush.strokeStyle = faded(token("moon"), 0.55 - radius);
    brush.beginPath();
    brush.ellipse(x, foot - 0.01, radius, radius / 5, 0, 0, 2 * Math.PI);
    brush.stroke();
  }
  const post = { x: x - width / 2, y: 0.5, width, height: foot - 0.5 };
  paintPlank(brush, post, [[0, shade(0.7)], [0.9, shade(0.45)], [1, shade(0.65)]]);
}
