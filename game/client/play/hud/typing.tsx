import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Action, Game } from "../../../rules/rules.ts";
import { deliverText, TYPING_FIELD, useKeys } from "../../platform/input/keyboard.ts";
import { explainStrayLetter, tilesFor } from "../../platform/input/letters.ts";
import { t } from "../../platform/messages.ts";
import { useIsShown } from "../../platform/navigation.ts";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";
import type { KeyUse } from "../../ui/controls/key_legend.tsx";
import { Value } from "../../ui/controls/value.tsx";
import type { RunProps } from "../game_view.ts";
import type { Run } from "../run.ts";

/** What the keys mean in a game where a word is made of tiles. */
export interface Keyboard<G extends Game> {
  readonly commands: Readonly<Record<string, Action<G> | undefined>>;
  /** Whether there is a tile of this letter to take. */
  isFree(letter: string): boolean;
  typeLetter(letter: string): void;
  /** Tells a screen reader which letters there are. */
  readOut(): void;
}

export function useTyping<G extends Game>(run: Run<G>, keyboard: Keyboard<G>): void {
  useKeys((press) => {
    if (!run.takesInput) return false;
    run.catchUp();
    const { key, repeat } = press;
    const letters = tilesFor(press, run.language, keyboard.isFree);
    const command = keyboard.commands[key];
    if (!letters && command === undefined && key !== "?" && key !== "ArrowUp") {
      explainStrayLetter(press);
      return false;
    }
    // A held key is one press: it must not take every tile of its letter.
    if (repeat && key !== "Backspace") return true;
    if (letters) [...letters].forEach(keyboard.typeLetter);
    else if (command === undefined) keyboard.readOut();
    else run.act(command);
    return true;
  });
}

/** Those keys for How to play, with what a letter does and the game's own commands. */
export function typingKeys(letterUse: string, ...commands: KeyUse[]): KeyUse[] {
  return [
    [letterUse, "A – Z"],
    [t("Submit the word"), t("Enter ##key")],
    [t("Put the last tile back"), t("Backspace ##key")],
    ...commands,
    [t("Read the letters to a screen reader"), "?"],
    [t("Pause"), t("Esc ##key")],
  ];
}

/** How the word stands. */
export interface WordStatus {
  readonly tone: "plain" | "good" | "bad";
  readonly icon?: IconName;
  readonly text: string;
}

interface TrayProps extends RunProps {
  /** Begins the classes by which a game sizes it: `name-word` and `name-status`. */
  readonly name: string;
  readonly word: string;
  /** What the tray says while it is empty. */
  readonly invitation: string;
  readonly status: WordStatus | undefined;
  onTap?(x: number): void;
  readonly children?: ComponentChildren;
}

/** The line on which the scene draws the word being formed, with its status beneath. */
export function Tray({ run, name, word, invitation, status, onTap, children }: TrayProps): VNode {
  return (
    <div class={`word-tray ${name}-word ${status?.tone ?? ""}`}>
      <div class="tray" data-zone="word" onClick={onTap && (({ clientX }) => onTap(clientX))}>
        {run.isLive && <TypingField run={run} word={word} />}
        <Value class="unseen" label={t("Word")}>{word.toUpperCase()}</Value>
        {!word && run.isLive && <span>{invitation}</span>}
      </div>
      <p class={`tray-status ${name}-status`}>
        {status?.icon && <Icon name={status.icon} />} {status?.text}
      </p>
      {children}
    </div>
  );
}

/**
 * An unseen text field that has the focus while a word is typed. Anywhere else, a screen reader
 * keeps letter keys for its own commands, and a dead key composes nothing.
 */
function TypingField({ run, word }: RunProps & { readonly word: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const isPaused = run.paused.value;
  // The button that led here has gone, and the focus would go with it.
  useLayoutEffect(() => {
    if (run.takesInput) field.current?.closest<HTMLElement>(".hud")?.focus({ preventScroll: true });
  }, [run, isPaused]);
  useOutsideApp(id, useIsShown());
  function take(input: HTMLInputElement, text: string | null): void {
    input.value = word;
    deliverText(text ?? "");
  }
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
