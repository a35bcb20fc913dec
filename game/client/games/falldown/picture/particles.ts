import { createRandom, nextBelow } from "../../../../rules/random.ts";
import type { Bitmap, Colour } from "./bitmap.ts";

/** A spray of single pixels. Distances are in pixels and times in ticks. */
interface Burst {
  readonly x: number;
  readonly y: number;
  /** They start anywhere along this width. */
  readonly width?: number;
  readonly count: number;
  readonly speed: number;
  /** Added to their upward speed. */
  readonly lift?: number;
  readonly life: number;
  /** Each goes through these as it ages. */
  readonly colours: readonly Colour[];
}

interface Particle extends Pick<Burst, "x" | "y" | "life" | "colours"> {
  readonly dx: number;
  readonly dy: number;
  age: number;
}

const GRAVITY = 0.018;
/** Any more would hide the game. */
const MAX_PARTICLES = 200;

export class Particles {
  /** Seeded, so that a run always looks the same. */
  readonly #random = createRandom(0);
  #particles: Particle[] = [];

  get count(): number {
    return this.#particles.length;
  }

  burst({ x, y, width = 0, count, speed, lift = 0, life, colours }: Burst): void {
    for (let made = 0; made < count && this.count < MAX_PARTICLES; made++) {
      const angle = (made + this.#chance()) / count * 2 * Math.PI;
      const pace = speed * (0.5 + this.#chance() / 2);
      this.#particles.push({
        x: x + this.#chance() * width,
        y,
        dx: Math.cos(angle) * pace,
        dy: Math.sin(angle) * pace - lift,
        age: 0,
        life: life * (0.6 + this.#chance() * 0.4),
        colours,
      });
    }
  }

  advance(ticks: number): void {
    this.#particles = this.#particles.filter((particle) => (particle.age += ticks) < particle.life);
  }

  paint(bitmap: Bitmap): void {
    for (const { x, y, dx, dy, age, life, colours } of this.#particles) {
      const colour = colours[Math.floor(age / life * colours.length)];
      if (colour !== undefined) {
        bitmap.dot(x + dx * age, y + (dy + GRAVITY * age / 2) * age, colour);
      }
    }
  }

  /** From 0 up to 1. */
  #chance(): number {
    return nextBelow(this.#random, 1000) / 1000;
  }
}
