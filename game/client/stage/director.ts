/** Decides which frames are worth drawing, since drawing is most of what the page costs a battery. */
import { reducedMotion } from "../platform/storage/preferences.ts";
import type { Painter, Scene } from "./painter.ts";

const MENU_FRAME_SECONDS = 1 / 30;
const MAX_ELAPSED_SECONDS = 0.1;

export type Pen = Pick<Painter, "sprite" | "rect">;
export type Screen = Pick<Painter, "width" | "height" | "density">;

/**
 * Gives what to draw in this frame, or `undefined` to leave the last one up. `isStale` says that
 * the last one is gone, or no longer fits.
 */
export type Director = (screen: Screen, isStale: boolean) => ((pen: Pen) => void) | undefined;

export function createDirector(scene: Scene, isInMenu: () => boolean): Director {
  let lastTime = performance.now() / 1000;
  let dueTime = 0;
  let shown: Recording | undefined;

  return (screen, isStale) => {
    const time = performance.now() / 1000;
    if (!isStale && isInMenu() && time < dueTime) return undefined;
    // A little lateness is made up for, or a screen of 60 Hz would often show only one in three.
    dueTime = Math.max(Math.min(dueTime, time), time - MENU_FRAME_SECONDS / 4) + MENU_FRAME_SECONDS;
    const elapsed = Math.min(time - lastTime, MAX_ELAPSED_SECONDS);
    lastTime = time;
    const draw = (pen: Pen) => {
      try {
        scene({ ...screen, ...pen, time, elapsed });
      } catch (error) {
        reportError(error); // Left to Kaboom, the frame would never be ended.
      }
    };

    // The river stands still only under reduced motion, so only then can two frames be alike.
    const before = shown;
    shown = reducedMotion.peek() ? record(draw) : undefined;
    if (!shown) return draw;
    return !isStale && before && isSame(before.values, shown.values) ? undefined : shown.replay;
  };
}

interface Recording {
  /** Every value that decides how the frame looks. */
  readonly values: readonly unknown[];
  replay(pen: Pen): void;
}

function record(draw: (pen: Pen) => void): Recording {
  const values: unknown[] = [];
  const strokes: ((pen: Pen) => void)[] = [];
  // The arguments are copied, because a scene may use one object for many strokes.
  draw({
    sprite({ ...sprite }, { ...placement }) {
      values.push(...Object.values(sprite), sprite.picture.revision, ...Object.values(placement));
      strokes.push((pen) => pen.sprite(sprite, placement));
    },
    rect({ x, y, width, height }, colour, opacity) {
      values.push(x, y, width, height, colour, opacity);
      strokes.push((pen) => pen.rect({ x, y, width, height }, colour, opacity));
    },
  });
  return { values, replay: (pen) => strokes.forEach((stroke) => stroke(pen)) };
}

function isSame(values: readonly unknown[], others: readonly unknown[]): boolean {
  return values.length === others.length && values.every((value, i) => value === others[i]);
}
