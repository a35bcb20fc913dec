import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useEscape } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../controls/button.tsx";

interface PanelProps {
  readonly title: string;
  /** Adds a Back button, which Escape presses too. */
  readonly onBack?: () => void;
  /** Buttons that stay in sight at the foot while the rest scrolls. */
  readonly actions?: ComponentChildren;
  /** Defaults to the plain dark card. */
  readonly look?: "dawn" | "paper" | "slate" | "lanterns" | "tiles";
  /** `wide` for two columns, and any class of the caller's own. */
  readonly class?: string;
  /**
   * For a panel that cuts into play. It takes no tap for a moment, and no key until the typing has
   * stopped, so that the end of a word neither dismisses it unseen nor lands in its name box.
   */
  readonly interrupts?: boolean;
  readonly children?: ComponentChildren;
}

/** A card over the river: every menu and result is one. It takes the focus when it opens. */
export function Panel(
  { title, look, onBack, actions, interrupts, children, ...props }: PanelProps,
): VNode {
  const titleId = useId();
  const panel = usePanelFocus(title, interrupts);
  useEscape(onBack);
  return (
    <div class={look ? `screen look-${look}` : "screen"}>
      <section
        class={`panel ${interrupts ? "interrupts" : ""} ${props.class ?? ""}`}
        aria-labelledby={titleId}
        tabIndex={-1}
        ref={panel}
      >
        <header class={onBack && "with-back"}>
          {onBack && <Button icon="back" label={t("Back")} onClick={onBack} />}
          <h1 id={titleId}>{title}</h1>
        </header>
        <div class="panel-body" tabIndex={0}>{children}</div>
        {actions && <footer>{actions}</footer>}
      </section>
    </div>
  );
}

/** A panel that cuts into play takes keys once none has come for this long. */
const TYPING_PAUSE_MS = 600;

/** Gives a panel the focus whenever `key` changes, and gives it back when the panel closes. */
function usePanelFocus(key: string, interrupts = false): RefObject<HTMLElement | null> {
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
