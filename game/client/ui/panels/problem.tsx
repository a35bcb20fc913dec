import type { VNode } from "preact";
import { useEscape } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "./panel.tsx";

interface ProblemProps {
  readonly title: string;
  readonly message: string;
  readonly onRetry?: () => void;
  /** By default, "Try again". */
  readonly retryText?: string;
}

/** Says why the player cannot go on, and offers a way out. */
export function Problem(
  { title, message, onRetry, retryText = t("Try again") }: ProblemProps,
): VNode {
  useEscape(showTitle);
  return (
    <Panel
      title={title}
      actions={
        <>
          {onRetry && <Button primary icon="again" onClick={onRetry}>{retryText}</Button>}
          <Button primary={!onRetry} onClick={showTitle}>{t("Main menu")}</Button>
        </>
      }
    >
      <p class="centred" role="alert">{message}</p>
    </Panel>
  );
}

export function NoPicture(): VNode {
  return (
    <Panel
      title={t("Letter Rain needs WebGL")}
      actions={<Button primary onClick={() => location.reload()}>{t("Try again")}</Button>}
    >
      <p class="centred" role="alert">
        {t(
          "This browser has WebGL switched off, so the game cannot be drawn. Switch on graphics acceleration in its settings, or try another browser.",
        )}
      </p>
    </Panel>
  );
}
