import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A panel that cuts into play takes keys once none has come for this long. */
const TYPING_PAUSE_MS = 600;

/** Gives a panel the focus whenever `key` changes, and gives it back when the panel closes. */
export function usePanelFocus(key: string, interrupts = false): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    return () => queueMicrotask(() => returnFocus(before));
  }, []);
  useLayoutEffect(() => ref.current ? takeFocus(ref.current, interrupts) : undefined, [key]);
  return ref;
}

function takeFocus(panel: HTMLElement, interrupts: boolean): () => void {
  const focusFirst = () => {
    const first = panel.querySelector<HTMLElement>(".main-action .button") ??
      panel.querySelector<HTMLElement>("[data-first-focus], .primary:enabled") ??
      panel.querySelector<HTMLElement>(".panel-body");
    first?.focus({ preventScroll: true });
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitForPause = () => {
    clearTimeout(timer);
    timer = setTimeout(() => document.activeElement === panel && focusFirst(), TYPING_PAUSE_MS);
  };
  let isHeldOver = true;
  const onKey = (event: KeyboardEvent) => {
    // A key that was down as the panel opened counts only once it has been pressed anew.
    isHeldOver &&= event.repeat || event.target === panel;
    if (isHeldOver && event.repeat) event.preventDefault();
    if (interrupts && event.target === panel) waitForPause();
  };
  panel.addEventListener("keydown", onKey, { capture: true });
  if (interrupts) {
    panel.focus();
    waitForPause();
  } else {
    focusFirst();
  }
  return () => {
    clearTimeout(timer);
    panel.removeEventListener("keydown", onKey, { capture: true });
  };
}

/** In play the focus goes to the game, since a button there would take its next Space or Enter. */
function returnFocus(before: Element | null): void {
  if (document.activeElement !== document.body) return;
  const home = document.querySelector(".hud:not(.watched)") ?? before;
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}
