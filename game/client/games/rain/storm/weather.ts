/** The storm's sky: cloud, driving rain and lightning, which all build with the danger. */
import { preferences, reducedMotion } from "../../../platform/storage/preferences.ts";
import { scatter } from "../../../stage/motion.ts";
import type { Painter } from "../../../stage/painter.ts";
import { paintCloud } from "../../../stage/river.ts";
import { shape } from "../../../stage/shapes.ts";
import { token } from "../../../stage/tokens.ts";
import { Lightning } from "./lightning.ts";

export class Weather {
  readonly #cloud = paintCloud();
  /** How far the wind has blown, so that a change of its speed makes no jump. */
  #blown = 0;
  readonly lightning = new Lightning();

  /** `danger` is from 0 to 1. */
  draw(painter: Painter, danger: number, waterline: number): void {
    if (preferences.value.highContrast) return;
    const isStill = reducedMotion.peek();
    if (!isStill) this.#blown += painter.elapsed * (1 + 1.5 * danger);
    this.lightning.pass(painter.elapsed);
    painter.rect({ x: 0, y: 0, width: painter.width, height: waterline }, "#000000", 0.3 * danger);
    if (!isStill) this.lightning.draw(painter, waterline);
    this.#drawClouds(painter, danger);
    if (!isStill) this.#drawRain(painter, danger, waterline);
  }

  #drawClouds(painter: Painter, danger: number): void {
    const scale = Math.max(painter.width, painter.height) / 1280;
    for (let index = 0; index < 14; index++) {
      const width = (560 + 420 * scatter(index, 11)) * scale;
      const drift = index * 0.37 + this.#blown * (0.008 + 0.014 * scatter(index, 12));
      painter.sprite(this.#cloud, {
        x: (1 - drift % 1) * (painter.width + width) - width / 2,
        y: painter.height * (0.2 + 0.14 * danger) * scatter(index, 13) - 20,
        width,
        height: width / 2.8,
        tint: index % 2 ? "#42525f" : "#1b2531",
        opacity: 0.65 + 0.3 * danger,
      });
    }
  }

  #drawRain(painter: Painter, danger: number, waterline: number): void {
    const slant = 0.2 + 0.35 * danger;
    const count = Math.min(painter.width / 7, 180) * (0.35 + 0.65 * danger);
    for (let index = 0; index < count; index++) {
      const near = scatter(index, 21);
      const cycle = this.#blown * (0.7 + 0.6 * near) + scatter(index, 22);
      const y = cycle % 1 * waterline;
      painter.sprite(shape("glow"), {
        x: scatter(index, Math.floor(cycle) % 89) * (painter.width + slant * waterline) - slant * y,
        y,
        width: 3 + 2.5 * near,
        height: 70 + 90 * near,
        angle: Math.atan(slant) * 180 / Math.PI,
        tint: token("moon"),
        opacity: 0.25 + 0.3 * near,
      });
    }
  }
}
