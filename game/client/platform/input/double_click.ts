/**
 * The first half of a double click may change the screen. Its second half must not then press
 * whatever has come to lie under the pointer.
 */
export function ignoreStrayDoubleClicks(): void {
  let pressed: Element | null = null;
  addEventListener("click", (event) => {
    if (event.detail <= 1) {
      pressed = event.target instanceof Element ? event.target.closest(".screen button") : null;
    } else if (pressed && !pressed.isConnected && !isInPlay(event.target)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
}

function isInPlay(target: EventTarget | null): boolean {
  return target instanceof Element && !target.closest(".screen");
}
