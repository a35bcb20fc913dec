import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Direction, type Falldown, steer } from "../../../rules/falldown/state.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { stageIsUp } from "../../stage/stage.ts";
import { type PadState, watchGamepads, workPanel } from "./gamepad.ts";

const BANK_KEYS = ["Space", "Enter", "NumpadEnter", "ArrowDown", "KeyS"];

/**
 * A pause hides the ball, and may take a hand off the keys. So after one the game stands still,
 * at a speed of 0, until the player steers or this long has passed.
 */
const READY_MS = 1000;

/**
 * Turns keys, fingers and gamepads into a run's commands, for as long as the component is shown.
 * Gives the listener for a finger that comes down.
 */
export function useControls(run: Run<Falldown>): (event: PointerEvent) => void {
  /** What is held down, each by a name. The latest steers. */
  const held = useMemo(() => new Map<string, Direction>(), [run]);

  function steerByLatest(): void {
    const direction = [...held.values()].at(-1) ?? 0;
    if (direction !== run.state.steering) run.act(steer(direction));
  }

  /** A direction of 0 lets go. Holding on, as a key's repeat does, keeps a source in its place. */
  function hold(source: string, direction: Direction): void {
    if (!run.takesInput) return;
    if (held.get(source) !== direction) held.delete(source);
    if (direction !== 0) held.set(source, direction);
    steerByLatest();
  }

  function letGo(): void {
    held.clear();
    steerByLatest();
  }

  /** A finger steers towards the half of the window that it is on, and may slide across. */
  function point({ type, pointerId, clientX }: PointerEvent): void {
    const source = `pointer ${pointerId}`;
    const isDown = type === "pointerdown" || (type === "pointermove" && held.has(source));
    hold(source, !isDown ? 0 : clientX < innerWidth / 2 ? -1 : 1);
  }

  function readPads(pad: PadState): void {
    if (pad.pressed.includes("start")) run.setPaused(!run.paused.peek() || !stageIsUp.peek());
    else if (run.paused.peek()) workPanel(pad);
    else if (pad.pressed.includes("confirm")) run.act("bank");
    hold("pad left", pad.held.includes("left") ? -1 : 0);
    hold("pad right", pad.held.includes("right") ? 1 : 0);
  }

  useKeys(({ code, repeat }) => {
    if (!run.takesInput) return false;
    const direction = directionOf(code);
    if (direction !== 0) hold(code, direction);
    else if (!BANK_KEYS.includes(code)) return false;
    else if (!repeat) run.act("bank");
    return true;
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // macOS never reports the release of a key that was let go while Command was down.
    addEventListener(
      "keyup",
      ({ code = "" }) => code.startsWith("Meta") ? letGo() : hold(code, 0),
      options,
    );
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, point, options);
    }
    let readyUntil = 0;
    const stopWatchingPauses = run.paused.subscribe((isPaused) => {
      // A release can be missed during a pause, so nothing is held on either side of one.
      letGo();
      run.speed = !isPaused && run.state.phase === "playing" ? 0 : 1;
      readyUntil = performance.now() + READY_MS;
    });
    const stopFrames = watchGamepads((pad) => {
      readPads(pad);
      if (run.state.steering !== 0 || performance.now() >= readyUntil) run.speed = 1;
    });
    return () => {
      listening.abort();
      stopWatchingPauses();
      stopFrames();
    };
  }, [run]);
  return point;
}

/** Keys steer by position, so the same two work on every layout. */
function directionOf(code: string): Direction {
  const { left, right } = preferences.value.steering;
  if (code === "ArrowLeft" || code === left) return -1;
  return code === "ArrowRight" || code === right ? 1 : 0;
}
