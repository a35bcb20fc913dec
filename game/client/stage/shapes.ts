/** Small white shapes, to be tinted and stretched. They share a picture, and so a draw call. */
import { type Brush, paintGlow, paintSprite, type Sprite } from "./picture.ts";

const CELL = 128;
const MIDDLE = CELL / 2;
const RADIUS = MIDDLE - 4;

const PAINTERS = {
  glow: (brush: Brush) => paintGlow(brush, { x: 0, y: 0 }, RADIUS, "#ffffff"),
  disc(brush: Brush) {
    brush.arc(0, 0, RADIUS, 0, 2 * Math.PI);
    brush.fill();
  },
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

export type Shape = keyof typeof PAINTERS;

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
