import { textOf } from "../../../rules/letters.ts";
import type { Drop } from "../../../rules/rain/drops.ts";
import type { Rain, RainEvent, Round } from "../../../rules/rain/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { GameView } from "../../play/game_view.ts";
import type { Run } from "../../play/run.ts";
import { Glides } from "../../stage/glides.ts";
import { between, easing } from "../../stage/motion.ts";
import type { Painter, Scene } from "../../stage/painter.ts";
import { Particles } from "../../stage/particles.ts";
import type { Box } from "../../stage/picture.ts";
import { type DrawTile, tileDrawer, type TileLook } from "../../stage/tiles.ts";
import { token } from "../../stage/tokens.ts";
import { wordSpot } from "../../stage/word_spot.ts";
import { zone } from "../../stage/zone.ts";
import { layOutSky, type SkyLayout } from "./layout.ts";
import { LostTiles } from "./lost_tiles.ts";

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
  let laidOut:
    | { readonly key: string; readonly round: Round; readonly layout: SkyLayout }
    | undefined;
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
  const next = [children, own].map((words) => words?.cursor().step(textOf(state.word))?.next).join(
    "",
  );
  return state.falling.filter((tile) => next.includes(tile.letter)).map((tile) => tile.id);
}

function celebrate(particles: Particles): void {
  for (let burst = 0; burst < 10; burst++) {
    const size = Math.min(innerWidth, innerHeight) / 12;
    particles.burst({ x: between(0, innerWidth), y: between(0.05, 0.5) * innerHeight, size }, 18);
  }
}
