/**
 * What the host's screen shows to the whole class. No word of the list appears until a round is
 * over.
 */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "../../../formats/api/rooms.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { announce } from "../../ui/announcer.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Invite } from "../../ui/meeting/invite.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import { Countdown, RoundClock } from "./live.tsx";
import { SpareKey } from "./private_link.tsx";
import { BestWord, isOnPodium, PlayerList, Podium, Standings } from "./standings.tsx";
import { closingText, playersText, roundNumber } from "./wording.ts";

/** The rows that can be read from the back of a room: in one column, in two, and by the podium. */
const ROWS = { column: 8, race: 16, runnersUp: 5 };

export function Projector(room: RoomProps): VNode {
  const phase = room.connection.phase.value;
  if (phase === "lobby" || room.view.terms.mode === "homework") return <Welcome {...room} />;
  if (phase === "countdown") return <Countdown {...room} />;
  return phase === "running" ? <Race {...room} /> : <Finish view={room.view} />;
}

export function RoomInvite({ view: { code } }: { readonly view: RoomView }): VNode {
  return (
    <Invite code={code} link={linkTo("room", code)}>
      {t("Scan this, open the link, or enter the code under Friends.")}
    </Invite>
  );
}

export function InviteScreen({ view, onBack }: { readonly view: RoomView; onBack(): void }): VNode {
  const share = <Share primary label={t("Share the link")} text={linkTo("room", view.code)} />;
  return (
    <Panel title={t("Invite")} class="wide" onBack={onBack} actions={share}>
      <RoomInvite view={view} />
    </Panel>
  );
}

function Welcome({ connection, view }: RoomProps): VNode {
  const { standings, terms, endsAt } = view;
  return (
    <div class="welcome">
      <RoomInvite view={view} />
      <section class="stack">
        <h2 aria-live="polite">{playersText(standings.length)}</h2>
        {terms.mode === "homework" && (
          <p>{closingText(endsAt, connection.phase.value === "over")}</p>
        )}
        {standings.length > 0
          ? <PlayerList view={view} />
          : <p class="empty">{t("Nobody has joined yet.")}</p>}
        {!view.hasSpareKey && (
          <div class="row spare-key">
            <SpareKey connection={connection} view={view} />
          </div>
        )}
      </section>
    </div>
  );
}

function Race({ connection, view }: RoomProps): VNode {
  const { standings } = view;
  const rows = standings.slice(0, ROWS.race);
  const done = standings.filter((row) => row.done).length;
  return (
    <div class={`race ${rows.length > ROWS.column ? "two-columns" : ""}`}>
      <div class="race-head">
        <p>{t("Round {round}", { round: roundNumber(view) })}</p>
        <RoundClock connection={connection} />
        <p>
          {done > 0
            ? t("{done} of {count} finished", { done, count: standings.length })
            : playersText(standings.length)}
        </p>
      </div>
      <Standings view={view} rows={rows} />
    </div>
  );
}

function Finish({ view }: { readonly view: RoomView }): VNode {
  useLayoutEffect(() => {
    playEffect(EFFECTS.victory);
    announce(t("Round {round} is over.", { round: roundNumber(view) }));
  }, []);
  const others = view.standings.filter((row) => !isOnPodium(row) && row.score > 0);
  return (
    <div class="room-finish">
      <Podium view={view} rows={view.standings} />
      <div class="stack">
        <BestWord view={view} />
        {others.length > 0 && <Standings view={view} rows={others.slice(0, ROWS.runnersUp)} />}
      </div>
    </div>
  );
}
