/** The river in flood, and the line that it must not reach. */
import { FLOOD_LINE, LONG_WORD } from "../../../../rules/rain/flood.ts";
import type { Rain } from "../../../../rules/rain/state.ts";
import { preferences, reducedMotion } from "../../../platform/storage/preferences.ts";
import type { Run } from "../../../play/run.ts";
import { between, easing } from "../../../stage/motion.ts";
import type { Painter, Scene } from "../../../stage/painter.ts";
import { Particles } from "../../../stage/particles.ts";
import { faded, paintSprite, type Sprite, withStops } from "../../../stage/picture.ts";
import { token } from "../../../stage/tokens.ts";
import type { SkyLayout } from "../layout.ts";
import { createRainScene, type RainSceneOptions } from "../scene.ts";
import { createSpecialDrawer } from "./special_tiles.ts";
import { isThundering, Weather } from "./weather.ts";

/** Rain's scene, over the weather and the flood. */
export function createStormScene(run: Run<Rain>, options: RainSceneOptions = {}): Scene {
  const { state } = run;
  const [weather, waves, spray] = [new Weather(), new Waves(), new Particles()];
  const dangerNow = () => (state.flood?.water ?? 0) / FLOOD_LINE;
  let danger = dangerNow();
  let ice = 0;
  let splashesDue = 0;
  /** Where the water stood when there was last a sky to measure it in. */
  let waterline: number | undefined;

  run.events.listen((event) => {
    if (event.type === "weather" && isThundering(event)) weather.lightning.strike(0.3);
    if (event.type !== "ebbed") return;
    splashesDue = 2 * event.length - 4;
    if (event.length >= LONG_WORD) weather.lightning.strike(Math.min(1, event.length / 7));
  });

  function drawStorm(painter: Painter, waterline: number): void {
    weather.draw(painter, waterline, danger);
    waves.draw(painter, waterline, danger, ice);
  }

  function drawBehind(painter: Painter, layout: SkyLayout): number {
    const { fallTicks, storm } = state.round.plan;
    waterline = layout.waterline(fallTicks + (storm?.slackTicks ?? 0) * (1 - danger));
    drawStorm(painter, waterline);
    drawFloodLine(painter, layout.waterline(fallTicks), danger);
    for (; splashesDue > 0; splashesDue--) {
      spray.splash({ x: between(0, painter.width), y: waterline, size: 1.6 * layout.tileSize });
    }
    spray.draw(painter);
    return waterline;
  }

  const rain = createRainScene(run, { ...options, drawBehind, drawSpecial: createSpecialDrawer() });
  return (painter) => {
    danger += (dangerNow() - danger) * easing(painter.elapsed, 4);
    ice += (Number(state.clock < (state.flood?.frozenUntil ?? 0) && state.clock > 0) - ice) *
      easing(painter.elapsed, 5);
    // The flood stays in sight behind the result.
    if (state.finished.length > 0) drawStorm(painter, waterline ?? painter.height * 0.6);
    rain(painter);
  };
}

const WAVE = { width: 640, height: 120, crest: 22 };

/** From the back to the front. `drop` is how far each lies below the waterline, in wave heights. */
const LAYERS = [
  { drop: 0, speed: -34, stretch: 0.8, tint: "#5f93a6" },
  { drop: 0.2, speed: 46, stretch: 1.1, tint: "#3d7289" },
  { drop: 0.55, speed: -62, stretch: 1.5, tint: "#265168" },
  { drop: 1.1, speed: 80, stretch: 2, tint: "#16354a" },
] as const;

const DEEP = "#0a1c2b";
const ICE = "#d8f4ff";

class Waves {
  readonly #wave = paintWave();
  #travelled = 0;

  /** `danger` and `ice` are from 0 to 1. */
  draw(painter: Painter, waterline: number, danger: number, ice: number): void {
    if (!reducedMotion.peek()) this.#travelled += painter.elapsed * (1 + 1.6 * danger) * (1 - ice);
    const size = Math.min(1.4, painter.height / 720);
    const height = WAVE.height * size * (0.7 + 0.6 * danger);
    const below = (y: number) => ({ x: 0, y, width: painter.width, height: painter.height - y });
    painter.rect(below(waterline + height * 0.3), DEEP);
    LAYERS.forEach(({ drop, speed, stretch, tint }, index) => {
      const width = Math.round(WAVE.width * size * stretch);
      const heave = Math.sin(this.#travelled * 1.1 + index * 2) * height * 0.04;
      const y = waterline + heave + height * (drop + 0.5 - WAVE.crest / WAVE.height);
      const offset = Math.round(((this.#travelled * speed + index * 170) % width + width) % width);
      const frost = { tint: ICE, opacity: ice * (0.9 - 0.22 * index) };
      for (let x = offset - width / 2; x < painter.width + width / 2; x += width) {
        const crest = { x, y, width, height };
        painter.sprite(this.#wave, { ...crest, tint });
        if (ice > 0.01) painter.sprite(this.#wave, { ...crest, ...frost });
      }
    });
  }
}

/** A white wave with a bright lip, which fades with depth. Its two ends meet. */
function paintWave(): Sprite {
  const { width, height, crest } = WAVE;
  const sprite = paintSprite(width + 4, height, 2, (brush) => {
    const surface = new Path2D();
    for (let x = 0; x <= width + 4; x += 2) {
      const turn = x / width * 2 * Math.PI;
      const peaks = 1 - Math.abs(Math.sin(1.5 * turn + 0.5 * Math.sin(turn)));
      const swell = 4 * Math.sin(2 * turn + 1) + 1.2 * Math.sin(11 * turn);
      surface.lineTo(x, crest + 7 - 20 * peaks ** 1.3 - swell);
    }
    const body = new Path2D(surface);
    body.lineTo(width + 4, height);
    body.lineTo(0, height);
    brush.fillStyle = withStops(brush.createLinearGradient(0, 0, 0, height), [
      [0, "#e8e8e8"],
      [0.4, "#a0a0a0"],
      [1, faded("#707070", 0)],
    ]);
    brush.fill(body);
    brush.strokeStyle = "#ffffff";
    brush.lineWidth = 3;
    brush.stroke(surface);
  });
  // The picture's own edges would be smoothed into a seam.
  return { ...sprite, x: 4, width: 2 * width };
}

/** Dashes, so that it is told from the water by more than its colour. */
function drawFloodLine(painter: Painter, y: number, danger: number): void {
  const thickness = preferences.value.highContrast ? 4 : 2 + 2 * danger;
  for (let x = 4; x < painter.width; x += 28) {
    const dash = { x, y: y - thickness / 2, width: 16, height: thickness };
    painter.rect(dash, token("coral"), 0.6 + 0.4 * danger);
  }
}
