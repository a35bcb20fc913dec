import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import type { Poller } from "../../platform/polling.ts";
import { Button } from "../button.tsx";
import { Panel } from "../panel.tsx";
import { troubleText } from "./wording.ts";

/** Stands in for a duel or a room until the server's first answer. */
export function Connecting({ title, poller }: { title: string; poller: Poller }): VNode {
  return (
    <Panel
      title={title}
      class="narrow"
      actions={<Button onClick={showTitle}>{t("Main menu")}</Button>}
    >
      <p class="empty" role="status">{troubleText(poller) ?? t("Connecting…")}</p>
    </Panel>
  );
}
