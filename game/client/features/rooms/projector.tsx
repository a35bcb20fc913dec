/** The host's screen, which the whole class sees. It shows no word until a round is over. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_ROUNDS, type RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { goBack, showTitle } from "../../platform/navigation.ts";
import { bindTab } from "../../platform/network/seat.ts";
import { toast } from "../../platform/toast.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { SeatForm } from "../../ui/meeting/invitation.tsx";
import { Invite } from "../../ui/meeting/invite.tsx";
import { codeText, troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import { ScreenButton } from "./forms.tsx";
import { Countdown, EndRound, isRacing, LiveRound, RoundClock } from "./live.tsx";
import { ManageScreen, SpareKey } from "./manage_screen.tsx";
import { ResultsScreen } from "./results_screen.tsx";
import { heldSeat, takeSeat } from "./seats.ts";
import { BestWord, isOnPodium, PlayerList, Podium, Standings } from "./standings.tsx";
import { closingText, playersText, roomTitle, roundNumber, termsText } from "./wording.ts";

/** The rows that can be read from the back of a room: in one column, in two, and by the podium. */
const ROWS = { column: 8, race: 16, runnersUp: 5 };

/** A host who plays has a second seat. It belongs to the tab, so that a projector's only watches. */
interface OwnPlayer {
  readonly seat: RoomSeat;
  readonly id: RoomView["you"];
}

function playerOfTab(): OwnPlayer | undefined {
  const seat = heldSeat(history.state?.playerToken);
  return seat && { seat, id: history.state.playerId };
}

export function Projector(room: RoomProps): VNode {
  const { connection, view } = room;
  const { code, terms, round, locked, standings } = view;
  const player = useSignal(playerOfTab());
  const own = standings.some(({ id }) => id === player.value?.id) ? player.value : undefined;
  const footer = useRef<HTMLElement>(null);
  // One key starts the first round. After one, a host who played may still be typing.
  useLayoutEffect(() => void (round === 0 && footer.current?.querySelector("button")?.focus()), []);
  async function playToo(name: string): Promise<void> {
    const { seat, view: { you } } = await takeSeat(view, name, undefined);
    bindTab("room", code, connection.seat.token, { playerToken: seat.token, playerId: you });
    player.value = { seat, id: you };
    goBack();
  }

  if (own && isRacing(room, own.seat, own.id)) {
    return <LiveRound key={round} {...room} {...own} onQuit={() => {}} />;
  }
  const isLive = terms.mode === "live";
  const invite = <InviteScreen view={view} onBack={goBack} />;
  return (
    <main class="projector">
      <header>
        <Button icon="back" label={t("Main menu")} onClick={showTitle} />
        <div>
          <h1>
            <bdi>{roomTitle(terms)}</bdi>
          </h1>
          <p>{termsText(terms)}</p>
        </div>
        {locked && <p class="locked">{t("Locked")}</p>}
        {!locked && round > 0 && <Value label={t("Code")}>{codeText(code)}</Value>}
      </header>
      <div class="projector-body" tabIndex={0}>
        <Stage {...room} />
      </div>
      <footer ref={footer}>
        <p class="pending centred" role="status">{troubleText(connection.poller)}</p>
        {isLive && <StartOrStop {...room} />}
        {round === 0
          ? <Share primary={!isLive} label={t("Share the link")} text={linkTo("room", code)} />
          : <ScreenButton icon="people" to={invite}>{t("Invite")}</ScreenButton>}
        {isLive && !own && !locked && view.use === "game" && (
          <ScreenButton to={<PlayToo sit={playToo} />}>{t("Play too")}</ScreenButton>
        )}
        {(!isLive || round > 0) && (
          <ScreenButton icon="list" to={<ResultsScreen {...room} />}>{t("Results")}</ScreenButton>
        )}
        <ScreenButton icon="options" to={<ManageScreen {...room} />}>{t("Manage")}</ScreenButton>
      </footer>
    </main>
  );
}

function StartOrStop(room: RoomProps): VNode | null {
  const { connection, view: { round, standings } } = room;
  const phase = connection.phase.value;
  function start(): void {
    if (standings.length === 0) toast(t("Nobody has joined yet."));
    else void connection.post("/start", { round: round + 1 });
  }
  if (phase === "countdown" || phase === "running") return <EndRound {...room} />;
  if (round >= MAX_ROUNDS) return null;
  return (
    <Button primary icon={round > 0 ? "again" : "play"} onClick={start}>
      {round > 0 ? t("Play again") : t("Start")}
    </Button>
  );
}

function PlayToo({ sit }: { sit(name: string): Promise<void> }): VNode {
  return (
    <Panel title={t("Play too")} onBack={goBack}>
      <p>
        {t(
          "This screen will show your game during a round. For a projector, open a private link in another window.",
        )}
      </p>
      <SeatForm action={t("Join")} sit={sit} />
    </Panel>
  );
}

function Stage(room: RoomProps): VNode {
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
    <div class="welcome centred">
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
          <div class="row centred">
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
    <div class={`stack race ${rows.length > ROWS.column ? "two-columns" : ""}`}>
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
    <div class="room-finish centred">
      <Podium view={view} rows={view.standings} />
      <div class="stack">
        <BestWord view={view} />
        {others.length > 0 && <Standings view={view} rows={others.slice(0, ROWS.runnersUp)} />}
      </div>
    </div>
  );
}
