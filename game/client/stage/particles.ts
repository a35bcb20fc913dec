/** Small white shapes, and the short-lived decoration that is made of them. */
import { reducedMotion } from "../platform/storage/preferences.ts";
import { between, type Spot } from "./motion.ts";
import type { Painter } from "./painter.ts";
import { type Brush, paintDisc, paintGlow, paintSprite, type Sprite } from "./picture.ts";
import { token } from "./tokens.ts";

const CELL = 128;
const MIDDLE = CELL / 2;
const RADIUS = MIDDLE - 4;

/** They are tinted and stretched as they are drawn. They share a picture, and so a draw call. */
const PAINTERS = {
  glow: (brush: Brush) => paintGlow(brush, { x: 0, y: 0 }, RADIUS, "#ffffff"),
  disc: (brush: Brush) => paintDisc(brush, { x: 0, y: 0 }, RADIUS),
  ring(brush: Brush) {
    brush.lineWidth = 7;
    brush.arc(0, 0, RADIUS - 4, 0, 2 * Math.PI);
    brush.stroke();
  },
  spark(brush: Brush) {
    brush.moveTo(0, -RADIUS);
    for (const [x, y] of [[1, 0], [0, 1], [-1, 0], [0, -1]] as const) {
      brush.quadraticCurveTo(0, 0, x * RADIUS, y * RADIUS);
    }
    brush.fill();
  },
  chip(brush: Brush) {
    brush.roundRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, RADIUS / 2);
    brush.fill();
  },
};

type Shape = keyof typeof PAINTERS;

const sprites = new Map<string, Sprite>();

export function shape(name: Shape): Sprite {
  const sprite = sprites.get(name);
  if (sprite) return sprite;
  const entries = Object.entries(PAINTERS);
  const { picture } = paintSprite(CELL * entries.length, CELL, 1, (brush) => {
    brush.translate(MIDDLE, MIDDLE);
    for (const [, paint] of entries) {
      brush.fillStyle = brush.strokeStyle = "#ffffff";
      brush.beginPath();
      paint(brush);
      brush.translate(CELL, 0);
    }
  });
  entries.forEach(([name], index) => {
    sprites.set(name, { picture, x: index * CELL, y: 0, width: CELL, height: CELL });
  });
  return shape(name);
}

const MAX_PARTICLES = 300;

/** Speeds are in pixels a second, and `life` in seconds. */
interface Particle extends Spot {
  readonly shape: Shape;
  readonly tint: string;
  readonly life: number;
  readonly speedX?: number;
  readonly speedY?: number;
  readonly gravity?: number;
  readonly spin?: number;
}

/** Every effect scales with the `size` of the spot that it starts from. */
export class Particles {
  #live: { readonly particle: Particle; age: number }[] = [];

  /** A tile bursts into sparks and chips. */
  burst({ x, y, size }: Spot, count = 12): void {
    this.#add({ shape: "glow", x, y, size: size * 3.2, tint: token("gold"), life: 0.45 });
    for (let index = 0; index < count; index++) {
      const direction = between(0, 2 * Math.PI);
      const speed = between(1, 4.2) * size;
      const isSpark = index % 3 > 0;
      this.#add({
        shape: isSpark ? "spark" : "chip",
        tint: token(isSpark ? "gold" : "ivory"),
        x,
        y,
        size: size * (isSpark ? between(0.25, 0.5) : between(0.1, 0.2)),
        speedX: Math.cos(direction) * speed,
        speedY: Math.sin(direction) * speed * 0.7,
        gravity: 4 * size,
        spin: between(-240, 240),
        life: between(0.6, 1.1),
      });
    }
  }

  /** Something hits the water. */
  splash({ x, y, size }: Spot): void {
    const tint = token("moon");
    this.#add({ shape: "ring", x, y, size: size * 3, tint, life: 1.5 });
    this.#add({ shape: "ring", x, y, size: size * 1.9, tint, life: 1.9 });
    for (let index = 0; index < 8; index++) {
      const side = between(-1, 1);
      this.#add({
        shape: "disc",
        tint,
        x: x + side * size * 0.5,
        y,
        size: size * between(0.05, 0.12),
        speedX: side * size * 1.3,
        speedY: -between(2, 3.8) * size,
        gravity: 11 * size,
        life: 0.6,
      });
    }
  }

  draw(painter: Painter): void {
    this.#live = this.#live.filter((live) => (live.age += painter.elapsed) < live.particle.life);
    for (const { particle, age } of this.#live) {
      const { speedX = 0, speedY = 0, gravity = 0, spin = 0 } = particle;
      const left = 1 - age / particle.life;
      // A ring lies flat on the water and spreads; all else shrinks away.
      const isRing = particle.shape === "ring";
      const width = particle.size * (isRing ? 1 - 0.7 * left * left : 0.5 + 0.5 * left);
      painter.sprite(shape(particle.shape), {
        x: particle.x + speedX * age,
        y: particle.y + speedY * age + gravity * age * age / 2,
        width,
        height: isRing ? width / 4.5 : width,
        angle: spin * age,
        tint: particle.tint,
        opacity: isRing ? 0.6 * left : Math.min(1, 1.8 * left),
      });
    }
  }

  #add(particle: Particle): void {
    if (reducedMotion.peek() || this.#live.length >= MAX_PARTICLES) return;
    this.#live.push({ particle, age: 0 });
  }
}
