import type { VNode } from "preact";
import { rich, t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Invite } from "../../ui/meeting/invite.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { DuelProps } from "./connection.ts";
import { rivalName, termsText } from "./wording.ts";

/** The host's screen until a guest comes. */
export function WaitingForGuest(
  { connection, view: { code, terms }, onLeave }: Omit<DuelProps, "rival" | "run">,
): VNode {
  const link = linkTo("duel", code);
  return (
    <Panel
      title={t("Invite a friend")}
      class="duel-waiting"
      actions={
        <>
          <Share primary label={t("Share the link")} text={link} />
          <Button onClick={onLeave}>{t("Cancel")}</Button>
        </>
      }
    >
      <Invite code={code} link={link}>
        {t("Your friend can scan this, enter the code under Friends, or open the link.")}
      </Invite>
      <p class="hint centred">{termsText(terms)}</p>
      <p class="pending centred" role="status">
        {troubleText(connection.poller) ?? t("Waiting for your friend…")}
      </p>
    </Panel>
  );
}

/** Both seats are taken, but the other player's page is not open. */
export function WaitingForRival({ connection, rival, onLeave }: DuelProps): VNode {
  return (
    <Panel
      title={t("Duel")}
      actions={
        <>
          <Button onClick={showTitle}>{t("Come back later")}</Button>
          <Button onClick={onLeave}>{t("Call it off")}</Button>
        </>
      }
    >
      <p class="headline centred" role="status">
        {rich("{name} is not here yet", { name: <bdi translate={false}>{rivalName(rival)}</bdi> })}
      </p>
      <p class="centred">
        {t("The match begins when you both have it open.")}
      </p>
      <p class="pending centred" role="status">{troubleText(connection.poller)}</p>
    </Panel>
  );
}
