import { FLOOD_LINE, LONG_WORD } from "../../../../rules/rain/flood.ts";
import type { Rain } from "../../../../rules/rain/state.ts";
import type { Run } from "../../../play/run.ts";
import { between, easing } from "../../../stage/motion.ts";
import type { Painter, Scene } from "../../../stage/painter.ts";
import { Particles } from "../../../stage/particles.ts";
import type { SkyLayout } from "../layout.ts";
import { createRainScene, type RainSceneOptions } from "../scene.ts";
import { createSpecialDrawer } from "./special_tiles.ts";
import { drawFloodLine, Waves } from "./waves.ts";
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
