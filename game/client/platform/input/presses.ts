/** Makes one press of a button one click, where browsers would make none or two. */

/** Two taps this close in time and place are a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;

/**
 * The first half of a double click may change the screen. Its second half must not then press
 * whatever has come to lie under the pointer.
 */
export function ignoreStrayDoubleClicks(): void {
  let isTouch = false;
  let first: { click: MouseEvent; button: Element | null } | undefined;
  addEventListener("pointerdown", (event) => isTouch = event.pointerType === "touch", true);
  addEventListener("click", (click) => {
    // Not every browser counts taps as it does clicks. A click from a key has a count of 0.
    const isSecond = click.detail > 1 ||
      (isTouch && click.detail === 1 && first && isDoubleTap(first.click, click));
    if (isSecond && first?.button?.isConnected === false) cancel(click);
    else first = { click, button: buttonOf(click) };
  }, true);
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX;
}

/**
 * Browsers make no click of a touch that overlaps another. So as soon as a second finger lands,
 * each button in play that is under a finger is clicked, in the order touched.
 */
export function clickDuringOtherTouches(): void {
  let held: PointerEvent | undefined;
  const clicked = new Set<Element | null>();
  function click(touch: PointerEvent): void {
    const button = buttonOf(touch);
    if (!button || button.disabled || button.closest(".screen")) return;
    const { clientX, clientY } = touch;
    clicked.add(button);
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  }
  addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      clicked.clear();
      held = event.pointerType === "touch" ? event : undefined;
    } else {
      if (held) click(held);
      held = undefined;
      click(event);
    }
  }, true);
  // The finger has begun to scroll the page.
  addEventListener("pointercancel", () => held = undefined, true);
  addEventListener("click", (event) => {
    // Should a browser make its own click after all, that would be a second.
    if (event.isTrusted && event.detail > 0 && clicked.delete(buttonOf(event))) cancel(event);
  }, true);
}

function buttonOf({ target }: Event): HTMLButtonElement | null {
  return target instanceof Element ? target.closest("button") : null;
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
