/** A paper lantern for each right word. It rises from the word, and stays in the sky. */
import type { Listen } from "../../../rules/listen/state.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { clamp, scatter } from "../../stage/motion.ts";
import { type Painter, type Scene, zone } from "../../stage/painter.ts";
import { Particles } from "../../stage/particles.ts";
import { type Brush, paintGlow, paintSprite, type Point, withStops } from "../../stage/picture.ts";
import { token } from "../../stage/tokens.ts";

const RISE_SECONDS = 3;
/** Of a long list, only the latest stay in sight. */
const MAX_LANTERNS = 40;
const SPRITE_SIZE = 128;
const TINTS = ["gold", "coral", "ivory", "mint"];

export function createListenScene(run: Run<Listen>): Scene {
  const particles = new Particles();
  const lantern = paintSprite(SPRITE_SIZE, SPRITE_SIZE, 2, paintLantern);
  const rising = new Map<number, { readonly from: Point; age: number }>();

  run.events.listen((event) => {
    const tray = event.type === "scored" && zone("word");
    if (!tray) return;
    const from = { x: tray.x + tray.width / 2, y: tray.y + tray.height / 2 };
    for (const side of [-1, 0, 1]) particles.burst({ ...from, x: from.x + side * 90, size: 48 });
    if (!reducedMotion.peek()) rising.set(run.state.words.length - 1, { from, age: 0 });
  });

  function drawLantern(painter: Painter, index: number): void {
    const home = homeOf(index, painter);
    const flight = rising.get(index);
    const done = flight ? clamp((flight.age += painter.elapsed) / RISE_SECONDS, 0, 1) : 1;
    if (done === 1) rising.delete(index);
    const left = (1 - done) ** 2;
    const from = flight?.from ?? home;
    const sway = reducedMotion.peek() ? 0 : Math.sin(painter.time * 0.8 + index * 2);
    const size = Math.sqrt(painter.width * painter.height) *
      (0.1 + 0.05 * scatter(index, 3) + 0.14 * left);
    painter.sprite(lantern, {
      x: home.x + (from.x - home.x) * left,
      y: home.y + (from.y - home.y) * left + 4 * sway,
      width: size,
      height: size,
      angle: 4 * sway,
      tint: token(TINTS[index % TINTS.length] ?? "gold"),
    });
  }

  return (painter) => {
    const count = run.state.words.length;
    for (let index = Math.max(0, count - MAX_LANTERNS); index < count; index++) {
      drawLantern(painter, index);
    }
    particles.draw(painter);
  };
}

/** To each side in turn, clear of the word. Steps of the golden ratio keep them apart. */
function homeOf(index: number, { width, height }: Painter): Point {
  const pair = Math.floor(index / 2);
  const [across, down] = [(pair * 0.618 + 0.3) % 1, (index * 0.382 + 0.1) % 1];
  const isWide = width > height;
  const fromEdge = isWide ? 0.04 + 0.17 * across : 0.07 + 0.4 * across;
  return {
    x: width * (index % 2 === 0 ? fromEdge : 1 - fromEdge),
    y: height * (isWide ? 0.2 + 0.35 * down : 0.11 + 0.12 * down),
  };
}

/** In white, to be tinted. */
function paintLantern(brush: Brush): void {
  brush.translate(SPRITE_SIZE / 2, SPRITE_SIZE / 2);
  paintGlow(brush, { x: 0, y: 0 }, SPRITE_SIZE / 2, "#ffffff", 0.6);
  brush.fillStyle = withStops(brush.createLinearGradient(0, -26, 0, 24), [
    [0, "#d99a6c"],
    [0.6, "#ffeccb"],
    [1, "#ffffff"],
  ]);
  brush.fill(new Path2D("M-12 24C-17 10-22-2-21-12S-10-27 0-27 20-22 21-12 17 10 12 24z"));
  brush.strokeStyle = "#b06a3c66";
  brush.stroke(new Path2D("M-5 24C-9 4-12-16 0-27 12-16 9 4 5 24"));
  brush.fillStyle = "#8a4a2a";
  brush.fill(new Path2D("M-13 23h26v3h-26z"));
}
