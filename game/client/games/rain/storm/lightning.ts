import type { RainEvent } from "../../../../rules/rain/state.ts";
import { between } from "../../../stage/motion.ts";
import type { Painter } from "../../../stage/painter.ts";
import type { Point } from "../../../stage/picture.ts";
import { shape } from "../../../stage/shapes.ts";
import { token } from "../../../stage/tokens.ts";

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
      const glow = {
        width: 110 * strength,
        height: 3 * length,
        tint: token("cloud"),
        opacity: 0.6 * left,
      };
      painter.sprite(shape("glow"), { ...middle, ...glow });
      painter.sprite(shape("chip"), { ...middle, width: 1 + 4 * strength, height: 1.12 * length });
    });
  }
}
