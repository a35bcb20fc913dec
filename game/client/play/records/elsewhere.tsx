import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";

/** Stands in for a run that another tab has taken over. */
export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): VNode {
  return (
    <Panel
      title={t("This game is in another tab")}
      actions={
        <>
          <Button primary icon="play" onClick={onTakeBack}>{t("Bring it here")}</Button>
          <Button onClick={showTitle}>{t("Main menu")}</Button>
        </>
      }
    >
      <p class="centred">{t("It went on from where you left it, so nothing is lost.")}</p>
    </Panel>
  );
}
