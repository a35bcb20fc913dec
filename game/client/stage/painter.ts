import type { Box, Point, Sprite } from "./picture.ts";

/** Where and how to draw a sprite. `x` and `y` are its centre. */
interface Placement extends Point {
  readonly width: number;
  readonly height: number;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  readonly opacity?: number;
  /** A `#rrggbb` colour to multiply by. */
  readonly tint?: string;
}

/** One frame of the stage. Lengths are CSS pixels, from the top left of the window. */
export interface Painter {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  /** Seconds since the page opened. */
  readonly time: number;
  /** Seconds since the last frame; never so many that an animation would jump. */
  readonly elapsed: number;
  sprite(sprite: Sprite, placement: Placement): void;
  rect(box: Box, colour: string, opacity?: number): void;
}

/** Draws something, once a frame. It keeps its own tweens, and never changes a game's state. */
export type Scene = (painter: Painter) => void;

/** The placement that fills `box`. */
export function filling({ x, y, width, height }: Box): Placement {
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/**
 * The place of the element marked `data-zone="name"`, or `undefined` while it is not shown. CSS
 * does all the layout, and a scene draws into the zones that its HUD leaves for it.
 */
export function zone(name: string): Box | undefined {
  const box = document.querySelector(`[data-zone="${name}"]`)?.getBoundingClientRect();
  return box && box.width > 0 ? box : undefined;
}
