import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import type { Poller } from "../../platform/network/polling.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "../panels/panel.tsx";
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
