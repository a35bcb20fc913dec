/** The living backdrop of every screen: the landscape, with cloud, rain, water and reeds moving. */
import { preferences, reducedMotion } from "../platform/storage/preferences.ts";
import { type Backdrop, backdrop, lightOf } from "./backdrop.ts";
import type { Screen } from "./director.ts";
import { type Landscape, paintLand, paintWater, planLandscape } from "./landscape.ts";
import { scatter } from "./motion.ts";
import { filling, type Painter, type Scene } from "./painter.ts";
import { shape } from "./particles.ts";
import { paintGlow, paintSprite, type Sprite } from "./picture.ts";
import { token } from "./tokens.ts";

/** Wider pictures than this are beyond some graphics cards. */
const MAX_PICTURE_SIZE = 4096;

const WATER_STRIPS = 44;
const FADE_SECONDS = 1.5;

interface Scenery {
  readonly key: string;
  readonly backdrop: Backdrop;
  readonly land: Landscape;
  readonly above: Sprite;
  readonly water: Sprite;
  readonly reeds: Sprite;
}

export function createRiver(): Scene {
  const cloud = paintCloud();
  let scenery: Scenery | undefined;
  /** The scenery in the last light, which fades away over the new. */
  let fading: { readonly scenery: Scenery; opacity: number } | undefined;
  return (painter) => {
    const { width, height, density } = painter;
    const { highContrast } = preferences.value;
    const wanted = highContrast ? "moonlight" : backdrop.value;
    const key = [width, height, density, highContrast].join();
    if (scenery?.key !== key || scenery.backdrop !== wanted) {
      fading = scenery?.key === key && !reducedMotion.peek() ? { scenery, opacity: 1 } : undefined;
      scenery = paintScenery(key, wanted, painter);
    }
    const { land, reeds } = scenery;
    const time = reducedMotion.peek() ? 0 : painter.time;
    drawScenery(painter, scenery, time, 1);
    if (fading && (fading.opacity -= painter.elapsed / FADE_SECONDS) <= 0) fading = undefined;
    if (fading) drawScenery(painter, fading.scenery, time, fading.opacity);
    if (highContrast) return;
    drawClouds(painter, land, cloud, time);
    if (land.light.orb) drawGlitter(painter, land, time);
    if (time > 0 && !land.light.orb?.isSun) drawRain(painter, land, time);
    if (land.light.stars > 0) drawFireflies(painter, land, time);
    drawReeds(painter, land, reeds, time);
  };
}

function paintScenery(key: string, backdrop: Backdrop, screen: Screen): Scenery {
  const { width, height, density } = screen;
  const land = planLandscape(width, height, lightOf(backdrop));
  const sharpness = Math.min(density, MAX_PICTURE_SIZE / Math.max(width, height));
  const above = paintLand(land, sharpness);
  const water = paintWater(land, above, sharpness);
  return { key, backdrop, land, above, water, reeds: paintReeds(land.scale * sharpness) };
}

export function paintCloud(): Sprite {
  return paintSprite(512, 128, 1, (brush) => {
    brush.scale(1, 0.4);
    for (let puff = 0; puff < 46; puff++) {
      const along = scatter(puff, 31);
      const radius = 30 + 75 * Math.sin(along * Math.PI) * scatter(puff, 32);
      const centre = { x: 60 + along * 392, y: 215 - radius * (0.2 + scatter(puff, 33)) };
      paintGlow(brush, centre, radius, "#ffffff", 0.45);
    }
  });
}

const REEDS = { width: 220, height: 210 };

function paintReeds(density: number): Sprite {
  return paintSprite(REEDS.width, REEDS.height, density, (brush) => {
    brush.fillStyle = brush.strokeStyle = token("reed");
    brush.lineCap = "round";
    for (let blade = 0; blade < 26; blade++) {
      const offset = scatter(blade, 41) * 2 - 1;
      const root = REEDS.width / 2 + offset * 55;
      const tipX = root + offset * 34 + (scatter(blade, 42) - 0.5) * 36;
      const tipY = 26 + 90 * scatter(blade, 43) + 60 * Math.abs(offset);
      const [foot, bend] = [REEDS.height, tipY + 50];
      brush.beginPath();
      brush.moveTo(root - 3, foot);
      brush.quadraticCurveTo(root, bend, tipX, tipY);
      brush.quadraticCurveTo(root + 4, bend, root + 3, foot);
      brush.fill();
      if (blade % 4 !== 0) continue;
      brush.lineWidth = 6.5;
      const lean = (tipX - root) / 50;
      brush.stroke(new Path2D(`M${tipX - lean * 7} ${tipY + 8}l${lean * 16} -20`));
    }
  });
}

/** The land, then its reflection in thin strips, each swaying more than the one behind it. */
function drawScenery(painter: Painter, scenery: Scenery, time: number, opacity: number): void {
  const { land, above, water } = scenery;
  const box = { x: 0, y: 0, width: land.width, height: land.horizon };
  painter.sprite(above, { ...filling(box), opacity });
  const depth = land.height - land.horizon;
  const margin = 12 * land.scale;
  for (let strip = 0; strip < WATER_STRIPS; strip++) {
    const near = strip / WATER_STRIPS;
    const wave = Math.sin(strip * 1.3 - time * 1.5) + 0.6 * Math.sin(strip * 0.47 + time * 0.9);
    const reach = margin * (0.15 + 0.85 * near);
    painter.sprite({ ...water, y: water.height * near, height: water.height / WATER_STRIPS }, {
      x: land.width / 2 + wave * reach * 0.6,
      y: land.horizon + depth * (strip + 0.5) / WATER_STRIPS,
      width: land.width + 2 * reach,
      height: depth / WATER_STRIPS + 0.02,
      opacity,
    });
  }
}

function drawClouds(painter: Painter, land: Landscape, cloud: Sprite, time: number): void {
  const tint = land.light.colour("cloud");
  for (let index = 0; index < 5; index++) {
    const width = (420 + 320 * scatter(index, 51)) * land.scale;
    const drift = index * 0.23 + 0.12 + time * (0.003 + 0.003 * scatter(index, 52));
    painter.sprite(cloud, {
      x: drift % 1 * (land.width + width) - width / 2,
      y: land.horizon * (0.16 + 0.105 * (index * 2 % 5)),
      width,
      height: width / 4,
      tint,
      opacity: 0.42,
    });
  }
}

/** Moonlight on the wavelets: a bright path under the moon, and a few faint ones elsewhere. */
function drawGlitter(painter: Painter, land: Landscape, time: number): void {
  const { width, height, horizon, moon, scale } = land;
  const tint = land.light.colour("moon");
  for (let index = 0; index < 64; index++) {
    const inPath = index < 44;
    const near = scatter(index, 61) ** 1.4;
    const side = scatter(index, 62) - scatter(index, 63);
    const pulse = Math.sin(time * (0.7 + scatter(index, 64)) + index * 2.1);
    painter.sprite(shape("glow"), {
      x: (inPath ? moon.x + side * moon.radius * (0.8 + 1.5 * near) : scatter(index, 62) * width) +
        Math.sin(time * 0.6 + index) * 6 * scale,
      y: horizon + 3 + near * (height - horizon) * 0.92,
      width: (60 + 130 * near) * scale * (0.75 + 0.25 * pulse),
      height: (4 + 5 * near) * scale,
      tint,
      opacity: (inPath ? 1 - 0.55 * near : 0.2) * (0.6 + 0.4 * pulse),
    });
  }
}

/** Each raindrop falls for the first half of its cycle, and is a ripple for the second. */
function drawRain(painter: Painter, land: Landscape, time: number): void {
  const { width, height, horizon, scale } = land;
  const drops = Math.min(60, Math.round(width / (24 * scale)));
  for (let index = 0; index < drops; index++) {
    const cycle = time * (0.42 + 0.16 * scatter(index, 71)) + scatter(index, 72);
    const phase = cycle % 1 * 2;
    const near = scatter(index, 73);
    const x = scatter(index, Math.floor(cycle) % 97) * (width + 80) - 80;
    const y = horizon + 6 + near * (height - horizon - 6);
    if (phase < 1) {
      painter.sprite(shape("glow"), {
        x: x + (1 - phase) * y * 0.1,
        y: phase * y,
        width: 3.5 * scale,
        height: (44 + 44 * near) * scale,
        angle: 5.7,
        tint: token("moon"),
        opacity: 0.2 + 0.25 * near,
      });
    } else {
      const size = (14 + 40 * near) * scale * (phase - 1);
      const light = { tint: token("cloud"), opacity: 0.4 * (2 - phase) };
      painter.sprite(shape("ring"), { x, y, width: size, height: size / 4, ...light });
    }
  }
}

function drawFireflies(painter: Painter, land: Landscape, time: number): void {
  for (let index = 0; index < 12; index++) {
    const inset = (20 + 190 * scatter(index, 81) + 24 * Math.sin(time * 0.3 + index)) * land.scale;
    const lift = (60 + 170 * scatter(index, 82) + 16 * Math.sin(time * 0.5 + index * 3)) *
      land.scale;
    const size = 15 * land.scale;
    painter.sprite(shape("glow"), {
      x: index % 2 ? inset : land.width - inset,
      y: land.height - lift,
      width: size,
      height: size,
      tint: token("gold"),
      opacity: Math.max(0, Math.sin(time * 0.8 + index * 1.7)),
    });
  }
}

function drawReeds(painter: Painter, land: Landscape, reeds: Sprite, time: number): void {
  const clumps = [[18, 1], [120, 0.62], [-14, 0.85], [-96, 0.5]] as const;
  for (const [inset, size] of clumps) {
    const scale = size * land.scale;
    painter.sprite(reeds, {
      x: (inset < 0 ? land.width : 0) + inset * land.scale,
      y: land.height - REEDS.height * scale * 0.44,
      width: REEDS.width * scale,
      height: REEDS.height * scale,
      angle: 1.6 * Math.sin(time * 0.8 + inset),
    });
  }
}
