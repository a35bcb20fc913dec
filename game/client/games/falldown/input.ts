import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Direction, type Falldown, steer } from "../../../rules/falldown/state.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import type { Run } from "../../play/run.ts";
import { stageIsUp } from "../../stage/stage.ts";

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

/** A gamepad's buttons, by their places in the browsers' standard mapping. */
const BUTTONS = { confirm: 0, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
/** The left stick does what the cross does. */
const LEANS = [["left", "right"], ["up", "down"]] as const;
/** A stick at rest is seldom quite centred. */
const DEAD_ZONE = 0.4;

type PadButton = keyof typeof BUTTONS;

/** What the connected gamepads hold between them, and what of that is new in this frame. */
interface PadState {
  readonly held: readonly PadButton[];
  readonly pressed: readonly PadButton[];
}

/** Gamepads must be asked what they hold: calls `listener` every frame, until the returned function is called. */
export function watchGamepads(listener: (pad: PadState) => void): () => void {
  let before = heldButtons();
  let frame = requestAnimationFrame(function poll() {
    frame = requestAnimationFrame(poll);
    const held = heldButtons();
    const pressed = held.filter((button) => !before.includes(button));
    before = held;
    listener({ held, pressed });
  });
  return () => cancelAnimationFrame(frame);
}

/** Moves the focus round the buttons of the open panel, and presses the one that has it. */
export function workPanel({ pressed }: PadState): void {
  if (pressed.length === 0) return;
  const buttons = [...document.querySelectorAll<HTMLElement>(".panel button:enabled")];
  const index = buttons.findIndex((button) => button === document.activeElement);
  const focus = (button?: HTMLElement) => button?.focus({ focusVisible: true });
  if (index < 0) focus(buttons.findLast((button) => button.matches(".primary")) ?? buttons[0]);
  else if (pressed.includes("confirm")) buttons[index]?.click();
  else if (pressed.includes("up") || pressed.includes("left")) focus(buttons.at(index - 1));
  else if (!pressed.includes("start")) focus(buttons[(index + 1) % buttons.length]);
}

function heldButtons(): PadButton[] {
  const names = Object.keys(BUTTONS) as PadButton[];
  return connectedPads().flatMap(({ buttons, axes, mapping }) => [
    // Under any other mapping a number could be any button, though the first stick is still a stick.
    ...names.filter((name) => mapping === "standard" && buttons[BUTTONS[name]]?.pressed),
    ...LEANS.flatMap(([less, more], axis) => {
      const lean = axes[axis] ?? 0;
      return Math.abs(lean) < DEAD_ZONE ? [] : lean < 0 ? less : more;
    }),
  ]);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page is not secure, or its frame may not use gamepads.
  }
}
