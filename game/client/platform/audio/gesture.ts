/** Browsers differ on which of these unlock sound: iOS wants the end of a touch. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend", "click"];

/** What a browser may tell of its autoplay rules. Only Firefox has the first. */
interface AutoplayRules {
  getAutoplayPolicy?(type: "audiocontext"): string;
  readonly userActivation?: { readonly hasBeenActive: boolean };
}

function isSoundAllowed(browser: AutoplayRules): boolean {
  if (browser.getAutoplayPolicy) return browser.getAutoplayPolicy("audiocontext") === "allowed";
  return browser.userActivation?.hasBeenActive ?? true;
}

/**
 * Calls `listener` within every gesture that lets sound start. Escape, Shift or a swipe that
 * scrolls does not, and starting then would put a warning in the console.
 */
export function onGesture(listener: () => void): void {
  for (const type of GESTURES) {
    addEventListener(type, (event) => {
      if (event.isTrusted && isSoundAllowed(navigator)) listener();
    }, { capture: true, passive: true });
  }
}
