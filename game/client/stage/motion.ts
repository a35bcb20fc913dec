import { reducedMotion } from "../platform/storage/preferences.ts";
import type { Point } from "./picture.ts";

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The share of its way that an easing value covers in `elapsed` seconds, at any frame rate. */
export function easing(elapsed: number, speed = 16): number {
  return reducedMotion.peek() ? 1 : 1 - Math.exp(-speed * elapsed);
}

/** A fixed number from 0 to 1 for each pair: scenery that is the same at every visit. */
export function scatter(index: number, salt = 0): number {
  const value = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

export function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

export interface Spot extends Point {
  readonly size: number;
}

interface Glide {
  readonly place: string;
  readonly target: Spot;
  readonly shown: Spot;
}

/** Lets tiles glide from one place to the next, even to a place that is itself moving. */
export class Glides {
  #last = new Map<number, Glide>();
  #now = new Map<number, Glide>();
  #remaining = 0;

  /** Call first in each frame. Tiles that the last frame did not move are forgotten. */
  startFrame(elapsed: number): void {
    this.#last = this.#now;
    this.#now = new Map();
    this.#remaining = 1 - easing(elapsed);
  }

  /** Where to draw tile `id`, which belongs at `target`. A change of `place` starts a glide. */
  move(id: number, place: string, target: Spot): Spot {
    const last = this.#last.get(id);
    const from = last?.place === place ? last.target : target;
    const ease = (axis: keyof Spot) =>
      target[axis] + (last ? last.shown[axis] - from[axis] : 0) * this.#remaining;
    const shown = { x: ease("x"), y: ease("y"), size: ease("size") };
    this.#now.set(id, { place, target, shown });
    return shown;
  }

  /** Where tile `id` was last drawn. */
  shown(id: number): Spot | undefined {
    return (this.#now.get(id) ?? this.#last.get(id))?.shown;
  }
}
