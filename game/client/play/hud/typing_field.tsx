import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { deliverText, TYPING_FIELD } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { useIsShown } from "../../platform/navigation.ts";
import type { RunProps } from "../game_view.ts";

/**
 * An unseen text field that has the focus while a word is typed. Anywhere else, a screen reader
 * keeps letter keys for its own commands, and a dead key composes nothing.
 */
export function TypingField({ run, word }: RunProps & { readonly word: string }): VNode | null {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const isShown = useIsShown();
  const isPaused = run.paused.value;
  // The button that led here has gone, and the focus would go with it.
  useLayoutEffect(() => {
    if (run.takesInput) field.current?.closest<HTMLElement>(".hud")?.focus({ preventScroll: true });
  }, [run, isPaused]);
  useOutsideApp(id, run.isLive && isShown);
  function take(input: HTMLInputElement, text: string | null): void {
    input.value = word;
    deliverText(text ?? "");
  }
  if (!run.isLive) return null;
  return (
    <input
      ref={field}
      id={id}
      class={`unseen ${TYPING_FIELD}`}
      aria-label={t("Type here, then press Enter")}
      value={word}
      inputMode="none"
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      onInput={({ currentTarget, data, isComposing, inputType }) => {
        // Some browsers report a composition's text here as well as at its end.
        if (!isComposing) take(currentTarget, inputType === "insertText" ? data : null);
      }}
      onCompositionEnd={({ currentTarget, data }) => take(currentTarget, data)}
    />
  );
}

/**
 * To screen readers, puts the element `id` after the app rather than in it. When a panel closes,
 * Orca silently moves to the caret in what held the panel. If that is in the field, Orca never
 * sees the field take the focus, and goes on keeping the letter keys.
 */
function useOutsideApp(id: string, isThere: boolean): void {
  useLayoutEffect(() => {
    const owner = document.getElementById("outside-app");
    if (!isThere || !owner) return;
    owner.setAttribute("aria-owns", id);
    return () => owner.removeAttribute("aria-owns");
  }, [id, isThere]);
}

/** Orca may not name the field if the focus comes to it together with a new page. */
const FOCUS_DELAY_MS = 200;

/** Whatever gives a game the focus gives it to the game's typing field, if it has one. */
export function passFocusToField({ target, currentTarget }: FocusEvent): void {
  if (target !== currentTarget || !(target instanceof Element)) return;
  setTimeout(() => {
    if (document.activeElement !== target) return;
    target.querySelector<HTMLElement>(`.${TYPING_FIELD}`)?.focus({ preventScroll: true });
  }, FOCUS_DELAY_MS);
}
