import type { VNode } from "preact";
import type { Terms } from "../../../formats/api/duels.ts";
import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { DEFAULT_LANGUAGE, isLanguage, languageOf } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";
import { showScreen, showTitle } from "../../platform/navigation.ts";
import { bindTab } from "../../platform/network/seat.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Connecting, useConnection } from "../../ui/meeting/connecting.tsx";
import { Invite } from "../../ui/meeting/invite.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { difficultyText } from "../../ui/wording.ts";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { DuelConnection, type DuelProps } from "./connection.ts";
import { Match } from "./match.tsx";
import { DuelResult } from "./result.tsx";
import { saveSeat } from "./seats.ts";

export function showDuel(seat: DuelSeat): void {
  saveSeat(seat);
  bindTab("duel", seat.code, seat.token);
  showScreen(<DuelScreen seat={seat} />);
}

/** A duel from its invitation to its last rematch. The server's view decides what is shown. */
function DuelScreen({ seat }: { readonly seat: DuelSeat }): VNode {
  const connection = useConnection(() => new DuelConnection(seat));
  function onLeave(): void {
    connection.leave();
    showTitle();
  }

  const view = connection.view.value;
  const run = connection.run.value;
  if (!view || connection.failure.value) {
    const titles = { title: t("Duel"), failedTitle: t("This duel has ended") };
    return <Connecting connection={connection} {...titles} />;
  }
  if (!view.rival || !run) return <WaitingForGuest {...{ connection, view, onLeave }} />;
  const rival = { ...view.rival, name: rivalName(view.rival.name) };
  // Words that are still on their way may change the result.
  const result = connection.hasUnsent() ? null : view.result;
  const props = { connection, view, rival, run, onLeave };
  if (!result && view.you.waiting) return <WaitingForRival {...props} />;
  return (
    <InLanguage code={run.settings.language}>
      {result ? <DuelResult {...props} result={result} /> : <Match {...props} />}
    </InLanguage>
  );
}

/** The host's screen until a guest comes. */
function WaitingForGuest(
  { connection, view: { code, terms }, onLeave }: Omit<DuelProps, "rival" | "run">,
): VNode {
  const link = linkTo("duel", code);
  const actions = (
    <>
      <Share primary label={t("Share the link")} text={link} />
      <Button onClick={onLeave}>{t("Cancel")}</Button>
    </>
  );
  return (
    <Panel title={t("Invite a friend")} class="wide" actions={actions}>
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
function WaitingForRival({ connection, rival, onLeave }: DuelProps): VNode {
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
        {rich("{name} is not here yet", { name: <bdi translate={false}>{rival.name}</bdi> })}
      </p>
      <p class="centred">{t("The match begins when you both have it open.")}</p>
      <p class="pending centred" role="status">{troubleText(connection.poller)}</p>
    </Panel>
  );
}

/** Family mode shows no name that someone else typed. */
export function rivalName(name: string): string {
  return preferences.value.family ? t("Your rival") : name;
}

export function termsText(
  { hands, difficulty, family, language = DEFAULT_LANGUAGE }: Terms,
): string {
  return [
    t("{hands, plural, one {# hand} other {# hands}}", { hands }),
    difficultyText(difficulty),
    ...isLanguage(language) ? [languageOf(language).name] : [],
    ...family ? [t("Family mode")] : [],
  ].join(" · ");
}
