import { textOf } from "../../../rules/letters.ts";
import type { Drop } from "../../../rules/rain/drops.ts";
import {
  isLevelPassed,
  type Rain,
  type RainEvent,
  type RainState,
  type Round,
} from "../../../rules/rain/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { GameView } from "../../play/game_view.ts";
import type { Run } from "../../play/run.ts";
import { between, easing, Glides, type Spot } from "../../stage/motion.ts";
import { type Painter, type Scene, zone } from "../../stage/painter.ts";
import { Particles } from "../../stage/particles.ts";
import type { Box } from "../../stage/picture.ts";
import { type DrawTile, tileDrawer, type TileLook, wordSpot } from "../../stage/tiles.ts";
import { token } from "../../stage/tokens.ts";
import { layOutSky, type SkyLayout } from "./layout.ts";

/** A new tile fades in over this many ticks. */
const FADE_IN_TICKS = 8;

export interface RainSceneOptions {
  /** The tiles to ring with light. By default, those that Easy suggests. */
  readonly litTiles?: () => readonly number[];
  /** While any falling tile is lit, the others are shaded. */
  readonly dimsOthers?: boolean;
  /** Draws what lies behind the tiles, and gives the height of the water. */
  drawBehind?(painter: Painter, layout: SkyLayout): number;
  /** Draws a tile that has a `kind`. */
  drawSpecial?(painter: Painter, drawTile: DrawTile, tile: Drop, look: TileLook): void;
}

/** A view of Rain or of a variant, whose scene can point out tiles. */
export interface RainView extends GameView<Rain> {
  createScene(run: Run<Rain>, options?: RainSceneOptions): Scene;
}

export function createRainScene(run: Run<Rain>, options: RainSceneOptions = {}): Scene {
  const { state } = run;
  const litTiles = options.litTiles ?? (() => suggestedTiles(run));
  const glides = new Glides();
  const particles = new Particles();
  const lost = new LostTiles(particles);
  let laidOut: { key: string; round: Round; layout: SkyLayout } | undefined;
  let shownClock = state.clock;

  function layoutFor(box: Box): SkyLayout {
    const key = [box.x, box.y, box.width, box.height].join();
    if (laidOut?.key !== key || laidOut.round !== state.round) {
      laidOut = { key, round: state.round, layout: layOutSky(box, state.round) };
    }
    return laidOut.layout;
  }

  function eachShown(tiles: readonly Drop[], react: LostTiles["tumble"]): void {
    for (const tile of tiles) {
      const spot = glides.shown(tile.id);
      if (spot) react(tile.letter, spot);
    }
  }

  run.events.listen((event: RainEvent) => {
    if (event.type === "scored") eachShown(event.tiles, (_, spot) => particles.burst(spot));
    else if (event.type === "refused") eachShown(event.lost, lost.tumble);
    else if (event.type === "sank") eachShown([event.tile], lost.tumble);
    else if (event.type === "level-ended" && event.passed) celebrate(particles);
  });

  function drawDrop(painter: Painter, drawTile: DrawTile, tile: Drop, look: TileLook): void {
    if (tile.kind && options.drawSpecial) options.drawSpecial(painter, drawTile, tile, look);
    else drawTile(tile.letter, look);
  }

  function drawSky(painter: Painter, layout: SkyLayout, drawTile: DrawTile): void {
    // In Calm the clock jumps a batch at a time, and the picture slides after it.
    const isSliding = state.phase === "calm" && shownClock <= state.clock;
    shownClock = isSliding
      ? shownClock + (state.clock - shownClock) * easing(painter.elapsed, 9)
      : state.clock + run.tickFraction;
    const lit = litTiles();
    const isDim = options.dimsOthers && state.falling.some(({ id }) => lit.includes(id));
    const sway = reducedMotion.peek() ? 0 : 3;
    for (const tile of state.falling) {
      const age = shownClock - tile.bornAt;
      drawDrop(painter, drawTile, tile, {
        ...glides.move(tile.id, "sky", layout.spot(tile, shownClock)),
        angle: sway * Math.sin(age / 40 + tile.id * 2),
        opacity: Math.max(0, Math.min(1, age / FADE_IN_TICKS + (state.phase === "calm" ? 2 : 0))),
        tint: isDim && !lit.includes(tile.id) ? token("haze") : undefined,
        halo: lit.includes(tile.id) ? token("gold") : undefined,
      });
    }
  }

  return (painter) => {
    const [sky, tray] = [zone("sky"), zone("word")];
    glides.startFrame(painter.elapsed);
    if (sky) {
      const layout = layoutFor(sky);
      const drawTile = tileDrawer(painter, layout.tileSize, run.language);
      lost.draw(painter, drawTile, options.drawBehind?.(painter, layout) ?? layout.waterline());
      drawSky(painter, layout, drawTile);
    }
    if (tray) {
      const drawTile = tileDrawer(painter, wordSpot(tray, 0, 1).size, run.language);
      const count = state.word.length;
      state.word.forEach((tile, index) => {
        const spot = glides.move(tile.id, `word of ${count}`, wordSpot(tray, index, count));
        drawDrop(painter, drawTile, tile, spot);
      });
    }
    particles.draw(painter);
  };
}

/** On Easy, the tiles that would continue a word that a child knows. */
function suggestedTiles({ state, settings, session }: Run<Rain>): number[] {
  if (settings.difficulty !== "easy" || state.word.length === 0) return [];
  const { children, own } = session.context.lexicon;
  const text = textOf(state.word);
  const next = [children, own].map((words) => words?.cursor().step(text)?.next).join("");
  return state.falling.filter((tile) => next.includes(tile.letter)).map((tile) => tile.id);
}

function celebrate(particles: Particles): void {
  for (let burst = 0; burst < 10; burst++) {
    const size = Math.min(innerWidth, innerHeight) / 12;
    particles.burst({ x: between(0, innerWidth), y: between(0.05, 0.5) * innerHeight, size }, 18);
  }
}

/** In tile widths and seconds. */
const GRAVITY = 26;
const SINKING_SPEED = 1.1;

/** `speed` is in tile widths a second, and `spin` in degrees. */
type LostTile = Record<keyof Spot | "speed" | "angle" | "spin", number> & {
  readonly letter: string;
  isWet?: boolean;
};

/** Tiles that are out of the game, on their way to the bottom of the river. */
class LostTiles {
  #tiles: LostTile[] = [];

  constructor(readonly particles: Particles) {}

  readonly tumble = (letter: string, from: Spot): void => {
    if (reducedMotion.peek()) return;
    this.#tiles.push({ letter, ...from, speed: SINKING_SPEED, angle: 0, spin: between(-90, 90) });
  };

  draw({ elapsed }: Painter, drawTile: DrawTile, waterline: number): void {
    for (const tile of this.#tiles) {
      const { x, size } = tile;
      if (!tile.isWet && tile.y + size / 2 >= waterline) {
        tile.isWet = true;
        this.particles.splash({ x, y: waterline, size });
      }
      tile.speed = tile.isWet ? SINKING_SPEED : tile.speed + GRAVITY * elapsed;
      tile.y += tile.speed * size * elapsed;
      tile.angle = tile.isWet ? 0 : tile.angle + tile.spin * elapsed;
      // Dimmed, so that nobody takes it for a tile that can still be caught.
      const look = { x, y: tile.y, size, angle: tile.angle, tint: token("cloud"), opacity: 0.6 };
      drawTile(tile.letter, { ...look, waterline });
    }
    this.#tiles = this.#tiles.filter((tile) => tile.y - tile.size < waterline);
  }
}

/** The last level is played at first light. */
const LAST_LEVEL_AT = 0.9;

/** A run is one night: 0 is dusk, and the sun rises, at 1, only on a victory. */
export function timeOfNight(state: RainState): number {
  const { level, levels } = state.round.plan;
  const isWon = level === levels && state.finished.includes(state.round) && isLevelPassed(state);
  return isWon ? 1 : LAST_LEVEL_AT * (level - 1) / Math.max(1, levels - 1);
}
