import { reducedMotion } from "../platform/storage/preferences.ts";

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
