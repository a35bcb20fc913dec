import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { Spot } from "../../stage/glides.ts";
import { between } from "../../stage/motion.ts";
import type { Painter } from "../../stage/painter.ts";
import type { Particles } from "../../stage/particles.ts";
import type { DrawTile } from "../../stage/tiles.ts";
import { token } from "../../stage/tokens.ts";

/** In tile widths and seconds. */
const GRAVITY = 26;
const SINKING_SPEED = 1.1;

interface LostTile {
  readonly letter: string;
  readonly from: Spot;
  readonly spin: number;
  y: number;
  speed: number;
  angle: number;
  isWet: boolean;
}

/** Tiles that are out of the game, on their way to the bottom of the river. */
export class LostTiles {
  #tiles: LostTile[] = [];

  constructor(readonly particles: Particles) {}

  readonly tumble = (letter: string, from: Spot): void => {
    if (reducedMotion.peek()) return;
    const spin = between(-90, 90);
    this.#tiles.push({
      letter,
      from,
      spin,
      y: from.y,
      speed: SINKING_SPEED,
      angle: 0,
      isWet: false,
    });
  };

  draw({ elapsed }: Painter, drawTile: DrawTile, waterline: number): void {
    for (const tile of this.#tiles) {
      const { x, size } = tile.from;
      if (!tile.isWet && tile.y + size / 2 >= waterline) {
        tile.isWet = true;
        this.particles.splash({ x, y: waterline, size });
      }
      tile.speed = tile.isWet ? SINKING_SPEED : tile.speed + GRAVITY * elapsed;
      tile.y += tile.speed * size * elapsed;
      tile.angle = tile.isWet ? 0 : tile.angle + tile.spin * elapsed;
      // Dimmed, so that nobody takes it for a tile that can still be caught.
      const look = { x, y: tile.y, size, angle: tile.angle, tint: token("cloud"), opacity: 0.6 };
      drawTile(tile.letter, { ...look, waterline });
    }
    this.#tiles = this.#tiles.filter((tile) => tile.y - tile.from.size < waterline);
  }
}
