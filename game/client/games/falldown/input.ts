import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Direction, type Falldown, steer } from "../../../rules/falldown/state.ts";
import { type KeyPress, useKeys } from "../../platform/input/keyboard.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { stageIsUp } from "../../stage/stage.ts";
import { type PadState, watchGamepads, workPanel } from "./gamepad.ts";

const BANK_KEYS = ["Space", "Enter", "NumpadEnter", "ArrowDown", "KeyS"];

/** Turns keys, fingers and gamepads into a run's commands. */
export class Controls {
  readonly #holds = new Holds();

  constructor(readonly run: Run<Falldown>) {}

  pressKey({ code, repeat }: KeyPress): boolean {
    if (!this.run.takesInput) return false;
    const direction = directionOf(code);
    if (direction !== 0) this.#hold(code, direction);
    else if (!BANK_KEYS.includes(code)) return false;
    else if (!repeat) this.run.act("bank");
    return true;
  }

  releaseKey(code: string): void {
    // macOS never reports the release of a key that was let go while Command was down.
    if (code.startsWith("Meta")) this.letGo();
    else this.#hold(code, 0);
  }

  /** A finger steers towards the half of the window that it is on, and may slide across. */
  point({ type, pointerId, clientX }: PointerEvent): void {
    const source = `pointer ${pointerId}`;
    const isDown = type === "pointerdown" || (type === "pointermove" && this.#holds.has(source));
    this.#hold(source, !isDown ? 0 : clientX < innerWidth / 2 ? -1 : 1);
  }

  readPads(pad: PadState): void {
    const { run } = this;
    if (pad.pressed.includes("start")) run.setPaused(!run.paused.peek() || !stageIsUp.peek());
    else if (run.paused.peek()) workPanel(pad);
    else if (pad.pressed.includes("confirm")) run.act("bank");
    this.#hold("pad left", pad.held.includes("left") ? -1 : 0);
    this.#hold("pad right", pad.held.includes("right") ? 1 : 0);
  }

  letGo(): void {
    this.#holds.clear();
    this.#steer();
  }

  #hold(source: string, direction: Direction): void {
    if (!this.run.takesInput) return;
    this.#holds.set(source, direction);
    this.#steer();
  }

  #steer(): void {
    const { direction } = this.#holds;
    if (direction !== this.run.state.steering) this.run.act(steer(direction));
  }
}

/** Keys steer by position, so the same two work on every layout. */
function directionOf(code: string): Direction {
  const { left, right } = preferences.value.steering;
  if (code === "ArrowLeft" || code === left) return -1;
  return code === "ArrowRight" || code === right ? 1 : 0;
}

/** Listens to the player for as long as the component is shown. */
export function useControls(run: Run<Falldown>): Controls {
  const controls = useMemo(() => new Controls(run), [run]);
  useKeys((press) => controls.pressKey(press));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("keyup", ({ code }) => controls.releaseKey(code ?? ""), options);
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => controls.point(event), options);
    }
    // A release can be missed during a pause, so nothing is held on either side of one.
    const stopWatchingPauses = run.paused.subscribe(() => controls.letGo());
    const stopWatchingPads = watchGamepads((pad) => controls.readPads(pad));
    return () => {
      listening.abort();
      stopWatchingPauses();
      stopWatchingPads();
    };
  }, [controls]);
  return controls;
}

/** What is held down: keys, fingers and gamepads, each by a name. The latest of them steers. */
class Holds {
  readonly #held = new Map<string, Direction>();

  get direction(): Direction {
    return [...this.#held.values()].at(-1) ?? 0;
  }

  has(source: string): boolean {
    return this.#held.has(source);
  }

  /** A direction of 0 lets go. Holding on, as a key's repeat does, keeps a source in its place. */
  set(source: string, direction: Direction): void {
    if (this.#held.get(source) === direction) return;
    this.#held.delete(source);
    if (direction !== 0) this.#held.set(source, direction);
  }

  clear(): void {
    this.#held.clear();
  }
}
