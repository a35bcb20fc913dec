/** The still parts of the night: sky, moon, hills, and their image in the water. */
import { type Light, USUAL_MOON_HEIGHT } from "./backdrop.ts";
import { clamp, scatter } from "./motion.ts";
import {
  type Brush,
  faded,
  paintDisc,
  paintGlow,
  paintSprite,
  type Point,
  type Sprite,
  withStops,
} from "./picture.ts";
import { token } from "./tokens.ts";

export interface Landscape {
  readonly width: number;
  readonly height: number;
  /** Where the far bank meets the water. */
  readonly horizon: number;
  readonly light: Light;
  /** The place of the moon, or of the sun. */
  readonly moon: Point & { readonly radius: number };
  /** The size of the scenery: 1 in a laptop's window. */
  readonly scale: number;
}

/** From the farthest to the nearest, in units of scale. */
const RIDGES = [
  { colour: "hill-far", height: 190, wavelength: 520, treeHeight: 0 },
  { colour: "hill-middle", height: 128, wavelength: 430, treeHeight: 0 },
  { colour: "hill-near", height: 74, wavelength: 380, treeHeight: 15 },
  { colour: "hill-bank", height: 30, wavelength: 460, treeHeight: 34 },
] as const;

type Ridge = typeof RIDGES[number];

/** Where the moon's seas and craters lie, and how large they are, in moon radii. */
const SEAS = [
  [-0.5, -0.1, 0.7],
  [-0.25, -0.42, 0.6],
  [0.2, -0.38, 0.5],
  [0.42, -0.1, 0.55],
  [-0.25, 0.3, 0.55],
] as const;

const CRATERS = [
  [0.3, 0.55, 0.13],
  [0.62, 0.28, 0.08],
  [-0.4, -0.38, 0.17],
  [0.05, 0.1, 0.07],
] as const;

export function planLandscape(width: number, height: number, light: Light): Landscape {
  // styles/tokens.css has the same sum, as `--water-height`.
  const horizon = Math.round(height - Math.max(72, height * 0.24));
  const scale = clamp(Math.min(height / 720, width / 520), 0.45, 4);
  // To one side, clear of the title, and never as high as the figures in the corner.
  const { isLeft = false, height: lift = 0 } = light.orb ?? {};
  const [inset, usual, radius] = width > height ? [0.115, 0.36, 46] : [0.14, 0.47, 40];
  const lowest = horizon - 170 * scale;
  const moon = {
    x: width * (isLeft ? inset : 1 - inset),
    y: lowest + (horizon * usual - lowest) * lift / USUAL_MOON_HEIGHT,
    radius: radius * scale,
  };
  return { width, height, horizon, light, moon, scale };
}

export function paintLand(land: Landscape, density: number): Sprite {
  return paintSprite(land.width, land.horizon, density, (brush) => {
    paintSky(brush, land);
    if (land.light.orb) paintMoon(brush, land);
    RIDGES.forEach((ridge, index) => paintRidge(brush, land, ridge, index));
    paintCottage(brush, land);
  });
}

/** The land upside down, darkening towards the near bank, under the moon's path. */
export function paintWater(land: Landscape, above: Sprite, density: number): Sprite {
  const { width, horizon, light, moon } = land;
  const depth = land.height - horizon;
  return paintSprite(width, depth, density, (brush) => {
    brush.save();
    brush.scale(1, -0.62);
    brush.drawImage(above.picture.canvas, 0, -horizon, width, horizon);
    brush.restore();
    brush.fillStyle = withStops(brush.createLinearGradient(0, 0, 0, depth), [
      [0, faded(light.colour("haze"), 0.4)],
      [0.05, faded(light.colour("water"), 0.25)],
      [0.5, faded(light.colour("water"), 0.6)],
      [1, faded(light.colour("night"), 0.95)],
    ]);
    brush.fillRect(0, 0, width, depth);
    if (!light.orb) return;
    brush.translate(moon.x, 0);
    brush.scale(moon.radius * 2.6 / depth, 1);
    paintGlow(brush, { x: 0, y: depth * 0.35 }, depth, light.colour("moon"), 0.5);
  });
}

function paintSky(brush: Brush, { width, horizon, light, scale }: Landscape): void {
  brush.fillStyle = withStops(brush.createLinearGradient(0, 0, 0, horizon), [
    [0, light.colour("night")],
    [0.45, light.colour("dusk")],
    [0.78, light.colour("twilight")],
    [1, light.colour("haze")],
  ]);
  brush.fillRect(0, 0, width, horizon + 1);
  const sun = { x: width * (light.afterglow < 0 ? 0.2 : 0.8), y: horizon - 60 * scale };
  paintGlow(brush, sun, 520 * scale, token("gold"), 0.85 * Math.abs(light.afterglow));
  const stars = light.stars * width * horizon / (2600 * scale * scale);
  for (let star = 0; star < stars; star++) {
    const height = scatter(star, 2);
    brush.fillStyle = faded(light.colour("moon"), (0.15 + 0.75 * scatter(star, 3)) * (1 - height));
    const radius = (0.45 + scatter(star, 4) ** 6) * Math.max(1, scale);
    paintDisc(brush, { x: scatter(star, 1) * width, y: height * horizon * 0.85 }, radius);
  }
}

function paintMoon(brush: Brush, { light, moon }: Landscape): void {
  const { x, y, radius } = moon;
  paintGlow(brush, moon, radius * 10, light.colour("haze"), 0.55);
  paintGlow(brush, moon, radius * 3, light.colour("moon"), 0.6);
  brush.save();
  brush.fillStyle = light.colour("moon");
  paintDisc(brush, moon, radius);
  brush.clip();
  if (light.orb?.isSun) return brush.restore();
  for (const [dx, dy, size] of SEAS) {
    const centre = { x: x + dx * radius, y: y + dy * radius };
    paintGlow(brush, centre, size * radius * 1.2, light.colour("haze"), 0.34);
  }
  brush.fillStyle = faded(light.colour("haze"), 0.14);
  for (const [dx, dy, size] of CRATERS) {
    paintDisc(brush, { x: x + dx * radius, y: y + dy * radius }, size * radius);
  }
  brush.restore();
}

/** The hills rise towards both sides, so that the river seems to come out of a valley. */
function ridgeTop(land: Landscape, ridge: Ridge, index: number, x: number): number {
  const along = (x - land.width / 2) / (ridge.wavelength * land.scale) * 2 * Math.PI + index * 2.3;
  const roll = 0.5 * Math.sin(along * 0.6) + 0.28 * Math.sin(along * 1.37 + 1) +
    0.1 * Math.sin(along * 3.1 + 2) + 0.035 * Math.sin(along * 7.3);
  const valley = 0.5 + 0.75 * Math.abs(x / land.width * 2 - 1.1) ** 1.4;
  return land.horizon - ridge.height * land.scale * valley * (0.8 + 0.38 * roll);
}

function paintRidge(brush: Brush, land: Landscape, ridge: Ridge, index: number): void {
  const { width, horizon, light, scale } = land;
  const outline = new Path2D();
  outline.moveTo(0, horizon + 1);
  for (let x = 0; x < width + 3; x += 3) outline.lineTo(x, ridgeTop(land, ridge, index, x));
  outline.lineTo(width + 3, horizon + 1);
  brush.fillStyle = light.colour(ridge.colour);
  brush.fill(outline);
  const spacing = ridge.treeHeight * scale * 0.24;
  for (let tree = 0; spacing > 0 && tree * spacing < width; tree++) {
    const x = (tree + scatter(tree, index)) * spacing;
    const thickness = Math.sin(x / (70 * scale) + index) + 1.6 * Math.abs(x / width * 2 - 1) - 0.7;
    if (thickness < scatter(tree, 7) - 0.4) continue;
    const height = ridge.treeHeight * scale * (0.5 + 0.5 * scatter(tree, 8) + 0.25 * thickness);
    paintPine(brush, { x, y: ridgeTop(land, ridge, index, x) + height * 0.15 }, height);
  }
  // Mist gathers at the foot of each ridge, and sets it off from the next.
  const mistTop = horizon - ridge.height * scale * 0.75;
  brush.fillStyle = withStops(brush.createLinearGradient(0, mistTop, 0, horizon), [
    [0, faded(light.colour("haze"), 0)],
    [1, faded(light.colour("haze"), 0.5 - index * 0.14)],
  ]);
  brush.fillRect(0, mistTop, width, horizon - mistTop + 1);
}

function paintPine(brush: Brush, { x, y }: Point, height: number): void {
  brush.beginPath();
  for (let tier = 0; tier < 4; tier++) {
    const base = y - height * tier * 0.2;
    const spread = height * (0.24 - tier * 0.045);
    brush.moveTo(x - spread, base);
    brush.lineTo(x, base - height * 0.42);
    brush.lineTo(x + spread, base);
  }
  brush.fill();
}

/** One warm light in the blue. */
function paintCottage(brush: Brush, { width, horizon, scale }: Landscape): void {
  brush.save();
  brush.translate(width * 0.27, horizon - 3 * scale);
  brush.scale(scale, scale);
  brush.fillStyle = token("night");
  brush.fill(new Path2D("M-19 3V-15H-23L-9-29H3V-34H8V-29H11L24-15H20V3Z"));
  paintGlow(brush, { x: 0, y: -8 }, 46, token("gold"), 0.4);
  brush.fillStyle = token("gold");
  brush.fill(new Path2D("M-13-12h6v7h-6ZM8-12h6v7h-6ZM-2-11h5V1h-5Z"));
  brush.restore();
}
