/** Gamepads, which must be asked each frame what they hold. */

/** By their places in the browsers' standard mapping. */
const BUTTONS = { confirm: 0, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
/** The left stick does what the cross does. */
const LEANS = [["left", "right"], ["up", "down"]] as const;
/** A stick at rest is seldom quite centred. */
const DEAD_ZONE = 0.4;

type PadButton = keyof typeof BUTTONS;

/** What the connected gamepads hold between them, and what of that is new in this frame. */
export interface PadState {
  readonly held: readonly PadButton[];
  readonly pressed: readonly PadButton[];
}

/** Calls `listener` every frame, until the returned function is called. */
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
