/** The storm's sky: cloud, driving rain and lightning, which all build with the danger. */
import type { RainEvent } from "../../../../rules/rain/state.ts";
import { preferences, reducedMotion } from "../../../platform/storage/preferences.ts";
import { between, scatter } from "../../../stage/motion.ts";
import type { Painter } from "../../../stage/painter.ts";
import { shape } from "../../../stage/particles.ts";
import type { Point } from "../../../stage/picture.ts";
import { paintCloud } from "../../../stage/river.ts";
import { token } from "../../../stage/tokens.ts";

export class Weather {
  readonly #cloud = paintCloud();
  /** How far the wind has blown, so that a change of its speed makes no jump. */
  #blown = 0;
  readonly lightning = new Lightning();

  /** `danger` is from 0 to 1. */
  draw(painter: Painter, waterline: number, danger: number): void {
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

/** Far fewer than three flashes a second, at any speed of replay. */
const MIN_SECONDS_BETWEEN_BOLTS = 1;
const BOLT_SECONDS = 0.7;
const BOLT_JOINTS = 12;

/** The higher the water, the more often it thunders. */
export function isThundering({ batch, percent }: Extract<RainEvent, { type: "weather" }>): boolean {
  return percent >= 40 && batch % (percent >= 75 ? 4 : 11) === 0;
}

export class Lightning {
  #bolt = { age: Infinity, strength: 0, joints: [] as Point[] };

  /** From 1 as a bolt strikes, down to 0. It never flickers. */
  get brightness(): number {
    return Math.max(0, 1 - this.#bolt.age / BOLT_SECONDS);
  }

  /** `strength` is from 0 to 1. The bolt keeps to one side, clear of most tiles. */
  strike(strength: number): void {
    if (this.#bolt.age < MIN_SECONDS_BETWEEN_BOLTS) return;
    let x = Math.random() < 0.5 ? between(0.08, 0.22) : between(0.78, 0.92);
    const joints = Array.from({ length: BOLT_JOINTS + 1 }, (_, joint) => (
      { x: x += between(-0.025, 0.025), y: joint / BOLT_JOINTS }
    ));
    this.#bolt = { age: 0, strength, joints };
  }

  pass(seconds: number): void {
    this.#bolt.age += seconds;
  }

  draw(painter: Painter, waterline: number): void {
    const { strength, joints } = this.#bolt;
    const left = this.brightness;
    if (left === 0) return;
    const { width, height } = painter;
    painter.rect({ x: 0, y: 0, width, height }, token("cloud"), 0.2 * strength * left * left);
    const points = joints.map(({ x, y }) => ({ x: x * width, y: y * waterline }));
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const angle = Math.atan2(from.x - to.x, to.y - from.y) * 180 / Math.PI;
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, angle, opacity: left };
      const glow = { width: 110 * strength, height: 3 * length, opacity: 0.6 * left };
      painter.sprite(shape("glow"), { ...middle, ...glow, tint: token("cloud") });
      painter.sprite(shape("chip"), { ...middle, width: 1 + 4 * strength, height: 1.12 * length });
    });
  }
}
