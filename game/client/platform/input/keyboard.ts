import { useLayoutEffect, useRef } from "preact/hooks";
import { withoutAccents } from "../../../rules/language.ts";
import { t } from "../messages.ts";
import { useIsShown } from "../navigation.ts";
import { toast } from "../toast.ts";

export interface KeyPress {
  /** What the key means in the player's layout. A letter is in lower case, without its accent. */
  readonly key: string;
  /** The character as it was typed, with its case and accent. */
  readonly typed?: string;
  readonly followsDeadKey?: boolean;
  /** Which key it is by position. */
  readonly code: string;
  /** Whether the key is being held, and this press is the system's repeat. */
  readonly repeat: boolean;
}

/** Returns true if it has dealt with the key. */
type KeyHandler = (press: KeyPress) => boolean;

/** The browser's Back button is heard as an Escape, which its code tells from the key. */
export const BACK_BUTTON: KeyPress = { key: "Escape", code: "BrowserBack", repeat: false };

/** Keys that the browser would answer with a find bar, a scroll, or a step back. */
const BROWSER_KEYS = new Set(["'", "/", " ", "Backspace"]);

const COMPOSING_KEYS = new Set(["Dead", "Process", "Unidentified"]);

/** These may come between a dead key and its letter. */
const MODIFIERS = new Set(["Shift", "AltGraph", "CapsLock"]);

/** The class of the field that has the focus in a game of typing. Its keys are the game's. */
export const TYPING_FIELD = "typing-field";

const handlers: { readonly current: KeyHandler }[] = [];

function isLetter(key: string): boolean {
  return /^\p{L}$/u.test(key);
}

/** Hears keys, wherever the focus is, while the component is shown. Inner components hear first. */
export function useKeys(handler: KeyHandler): void {
  const latest = useRef(handler);
  latest.current = useIsShown() ? handler : () => false;
  useLayoutEffect(() => {
    handlers.push(latest);
    return () => void handlers.splice(handlers.indexOf(latest), 1);
  }, []);
}

/** Calls `onEscape`, if there is one, once for each press of Escape or of the Back button. */
export function useEscape(onEscape: (() => void) | undefined): void {
  useKeys(({ key, repeat }) => {
    if (key !== "Escape" || !onEscape) return false;
    if (!repeat) onEscape();
    return true;
  });
}

/** Says whether anything on the screen dealt with the press. */
export function deliver(press: KeyPress): boolean {
  return [...handlers].some((handler) => handler.current(press));
}

/** Hands on what the typing field got with no key to tell of it: a dead key's letter, or dictation. */
export function deliverText(text: string): void {
  for (const typed of text.normalize()) {
    if (isLetter(typed)) deliver({ key: plainKey(typed), typed, code: "", repeat: false });
  }
}

export function startKeyboard(): void {
  let wasDeadKey = false;
  addEventListener("keydown", (event) => {
    const followsDeadKey = wasDeadKey;
    if (!MODIFIERS.has(event.key)) wasDeadKey = event.key === "Dead";
    if (isShortcut(event) || belongsToControl(event)) return;
    const isInField = isTypingField(event.target);
    // The field sees a composition through, and its text comes by `deliverText`.
    if (isInField && (event.isComposing || COMPOSING_KEYS.has(event.key))) return;
    if ((event.isComposing && !followsDeadKey && !wasDeadKey) || event.key === "Process") {
      return toast(t("Switch your input method to plain letters to play."));
    }
    const { key: typed, code, repeat } = event;
    const press = { key: plainKey(typed), typed, followsDeadKey, code, repeat };
    const isHandled = deliver(press);
    const isPlaying = document.querySelector(".hud:not(.paused) [data-zone]") !== null;
    const isUnwanted = (isPlaying && BROWSER_KEYS.has(typed)) || (isInField && typed.length === 1);
    if (isHandled || isUnwanted) event.preventDefault();
    // Someone who has gone back to typing means the next Enter for the word, not for a button.
    if (isHandled && isLetter(typed)) leaveButton();
  });
}

/** AltGr, or a Mac's Option, is how many keyboards type ñ and ß. */
function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const typesLetter = altKey && /^(?![a-z])\p{Script=Latin}$/iu.test(key);
  return metaKey || ((ctrlKey || altKey) && !typesLetter);
}

/** É is E, and so are the capital and the full-width forms. */
function plainKey(key: string | undefined): string {
  // A browser that fills in a form sends key events with no key.
  if (key?.length !== 1) return key ?? "";
  return withoutAccents(key.normalize("NFKC"));
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element) || key === "Escape" || isTypingField(target)) return false;
  if (target.matches("input, textarea, select")) return true;
  return (key === "Enter" || key === " ") && target.matches("button, a, summary");
}

function isTypingField(target: EventTarget | null): boolean {
  return target instanceof Element && target.classList.contains(TYPING_FIELD);
}

function leaveButton(): void {
  if (!(document.activeElement instanceof HTMLButtonElement)) return;
  document.activeElement.blur();
  document.querySelector<HTMLElement>(`.${TYPING_FIELD}`)?.focus({ preventScroll: true });
}
