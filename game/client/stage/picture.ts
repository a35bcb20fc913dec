/** Something painted on a 2D canvas, which the stage uploads once and then draws cheaply. */
export interface Picture {
  readonly canvas: HTMLCanvasElement;
  /** Scale with hard pixel edges. */
  readonly crisp?: boolean;
  /** Raise this after painting on the canvas again. */
  revision?: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A part of a picture, in the picture's pixels. */
export interface Sprite extends Box {
  readonly picture: Picture;
}

export type Brush = CanvasRenderingContext2D;

/** Paints a new picture of `width` by `height` units, with `density` pixels to the unit. */
export function paintSprite(
  width: number,
  height: number,
  density: number,
  paint: (brush: Brush) => void,
): Sprite {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * density));
  canvas.height = Math.max(1, Math.round(height * density));
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot draw on a canvas");
  brush.scale(density, density);
  paint(brush);
  return { picture: { canvas }, x: 0, y: 0, width: canvas.width, height: canvas.height };
}

/** A gradient with `stops` as pairs of offset and colour. */
export function withStops(
  gradient: CanvasGradient,
  stops: readonly (readonly [number, string])[],
): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** The `0xRRGGBB` colour that lies `share` of the way from one to the other. */
export function mixed(from: number, to: number, share: number): number {
  return [16, 8, 0].reduce((colour, shift) => {
    const [start, end] = [from >> shift & 0xff, to >> shift & 0xff];
    return colour | Math.round(start + (end - start) * share) << shift;
  }, 0);
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  return colour + Math.round(opacity * 255).toString(16).padStart(2, "0");
}

export function paintDisc(brush: Brush, { x, y }: Point, radius: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

/** A soft round patch of light. */
export function paintGlow(
  brush: Brush,
  { x, y }: Point,
  radius: number,
  colour: string,
  opacity = 1,
): void {
  const gradient = brush.fillStyle = brush.createRadialGradient(x, y, 0, x, y, radius);
  for (const offset of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
    gradient.addColorStop(offset, faded(colour, opacity * (1 - offset) ** 2));
  }
  brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
