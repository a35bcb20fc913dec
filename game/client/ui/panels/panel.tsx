import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../controls/button.tsx";
import { usePanelFocus } from "./panel_focus.ts";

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
  useKeys(({ key, repeat }) => {
    if (key !== "Escape" || !onBack) return false;
    if (!repeat) onBack();
    return true;
  });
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
