/** What the connected gamepads hold between them. */
export interface PadState {
  readonly left: boolean;
  readonly right: boolean;
  readonly bank: boolean;
  readonly pause: boolean;
}

/** Buttons by their place in the browsers' standard mapping. */
const BUTTONS = { bank: 0, pause: 9, left: 14, right: 15 } as const;
/** A stick at rest is seldom quite centred. */
const DEAD_ZONE = 0.4;

export function readGamepads(): PadState {
  const pads = connectedPads();
  const isDown = (button: number) => pads.some((pad) => pad.buttons[button]?.pressed);
  const leans = (way: number) => pads.some((pad) => (pad.axes[0] ?? 0) * way > DEAD_ZONE);
  return {
    left: isDown(BUTTONS.left) || leans(-1),
    right: isDown(BUTTONS.right) || leans(1),
    bank: isDown(BUTTONS.bank),
    pause: isDown(BUTTONS.pause),
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page is not secure, or its frame may not use gamepads.
  }
}
