import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../platform/input/keyboard.ts";
import { Button } from "./button.tsx";

interface PanelProps {
  readonly title: string;
  /** Adds a Back button, which Escape presses too. */
  readonly onBack?: () => void;
  /** Buttons that stay in sight at the foot while the rest scrolls. */
  readonly actions?: ComponentChildren;
  /** `wide` for two columns, and any class of the caller's own. */
  readonly class?: string;
  /**
   * For a panel that cuts into play. It takes no key or tap for a moment, so that the last Enter
   * of a word does not dismiss it unseen.
   */
  readonly sudden?: boolean;
  readonly children?: ComponentChildren;
}

const SUDDEN_MS = 600;

/** A card over the river: every menu and result is one. It takes the focus when it opens. */
export function Panel({ title, onBack, actions, sudden, children, ...props }: PanelProps): VNode {
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const focusFirst = () => {
      const first = panel.current?.querySelector<HTMLElement>(
        "[data-first-focus], .primary:enabled",
      );
      (first ?? panel.current)?.focus({ preventScroll: true });
    };
    if (!sudden) return focusFirst();
    panel.current?.focus();
    const timer = setTimeout(
      () => document.activeElement === panel.current && focusFirst(),
      SUDDEN_MS,
    );
    return () => clearTimeout(timer);
  }, [title]);
  useKeys(({ key }) => {
    if (key !== "Escape" || !onBack) return false;
    onBack();
    return true;
  });
  return (
    <div class="screen">
      <section
        class={`panel ${sudden ? "sudden" : ""} ${props.class ?? ""}`}
        aria-labelledby={titleId}
        tabIndex={-1}
        ref={panel}
      >
        <header>
          {onBack && <Button icon="back" label="Back" onClick={onBack} />}
          <h1 id={titleId}>{title}</h1>
        </header>
        <div class="panel-body" tabIndex={0}>{children}</div>
        {actions && <footer>{actions}</footer>}
      </section>
    </div>
  );
}
