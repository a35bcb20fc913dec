import type { VNode } from "preact";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "./panel.tsx";

interface ProblemProps {
  readonly title: string;
  readonly message: string;
  readonly onRetry?: () => void;
}

export function Problem({ title, message, onRetry }: ProblemProps): VNode {
  useKeys(({ key, repeat }) => {
    if (key === "Escape" && !repeat) showTitle();
    return key === "Escape";
  });
  return (
    <Panel
      title={title}
      actions={
        <>
          {onRetry && <Button primary icon="again" onClick={onRetry}>{t("Try again")}</Button>}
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
