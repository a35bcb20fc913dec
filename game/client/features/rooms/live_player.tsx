import { useSignal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GameArt } from "../../games/game_art.tsx";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import {
  Countdown,
  EndRound,
  isRacing,
  placeAmong,
  placeOf,
  RaceBar,
  RoundClock,
  type WaitingProps,
} from "./live.tsx";
import { OwnWords, SendStatus } from "./own_result.tsx";
import { Round } from "./round.tsx";
import { endIfOver, runId, runsOf } from "./sending.ts";
import { BestWord, PlayerList, Standings } from "./standings.tsx";
import { playersText, roomTitle, roundNumber, termsText } from "./wording.ts";

/** A player sees the leaders and their own row, and not who came last. */
const LEADERS = 5;

interface LivePlayerProps extends RoomProps {
  /** Takes the place of the lobby and the result. */
  readonly BetweenRounds?: ComponentType<WaitingProps>;
}

/** A player in a live room. The server's clock alone decides what is shown. */
export function LivePlayer({ BetweenRounds, ...room }: LivePlayerProps): VNode {
  const { connection, view } = room;
  const { seat } = connection;
  const phase = connection.phase.value;
  // The question is not a screen of its own, or a round could begin unseen behind it.
  const isLeaving = useSignal(false);
  useLayoutEffect(() => {
    isLeaving.value = false;
    for (const record of runsOf(seat)) endIfOver(record, view, connection.now());
  }, [phase, view.round]);
  function leave(): void {
    connection.leave();
    showTitle();
  }

  if (phase === "countdown") {
    return (
      <div class="screen">
        <Countdown {...room} />
      </div>
    );
  }
  if (isRacing(room, seat, view.you)) {
    return (
      <Round key={view.round} {...room} seat={seat} round={view.round} onQuit={leave}>
        <RaceBar {...room} id={view.you} />
      </Round>
    );
  }
  if (isLeaving.value) {
    const stay = () => isLeaving.value = false;
    const choices = (
      <>
        <Button primary onClick={stay}>{t("Stay")}</Button>
        <Button onClick={leave}>{t("Leave")}</Button>
      </>
    );
    return <Panel title={t("Leave the room?")} class="narrow" onBack={stay} actions={choices} />;
  }
  const isHosting = connection.isHosting;
  const waiting = phase === "running"
    ? t("Others are still playing…")
    : isHosting
    ? undefined
    : view.canStart
    ? t("The host is away, so any player can start a round.")
    : t("Waiting for the host to start…");
  const actions = (
    <>
      {isHosting && phase === "running" && <EndRound {...room} />}
      {view.canStart && !isHosting && (
        <Button
          primary
          icon="play"
          onClick={() => connection.post("/start", { round: view.round + 1 })}
        >
          {t("Start")}
        </Button>
      )}
      <p class="pending centred" role="status">
        {connection.poller.state.value === "resting"
          ? (
            <>
              <b class="headline resting">{troubleText(connection.poller)}</b>
              {t("Until you do, this page will not hear a round begin.")}
            </>
          )
          : troubleText(connection.poller) ?? waiting}
      </p>
    </>
  );
  const Waiting = (phase !== "running" && BetweenRounds) || (phase === "lobby" ? Lobby : Result);
  return (
    <Waiting
      key={view.round}
      {...room}
      actions={actions}
      onBack={() => isLeaving.value = true}
    />
  );
}

function Lobby({ view, actions, onBack }: WaitingProps): VNode {
  const name = view.standings.find(({ id }) => id === view.you)?.name ?? "";
  return (
    <Panel title={roomTitle(view.terms)} onBack={onBack} actions={actions}>
      <GameArt game={view.terms.game} />
      <div class="stack centred">
        <p class="headline">{t("You are in, {name}", { name })}</p>
        <p>{termsText(view.terms)}</p>
        <h2>{playersText(view.standings.length)}</h2>
        <PlayerList view={view} />
      </div>
    </Panel>
  );
}

function Result({ connection, view, actions, onBack }: WaitingProps): VNode {
  const record = records.get(runId(connection.seat, view.round));
  const place = placeOf(view, view.you);
  const rows = view.standings.filter(({ id }, index) => index < LEADERS || id === view.you);
  return (
    <Panel
      title={t("Round {round}", { round: roundNumber(view) })}
      class="wide"
      interrupts
      onBack={onBack}
      actions={actions}
    >
      <div class="columns">
        <div class="stack centred">
          {record && <Value class="large" label={t("Score")}>{record.score}</Value>}
          {place && (
            <output class="headline" aria-label={t("Your place")}>{placeAmong(place, view)}</output>
          )}
          {record ? <OwnWords record={record} /> : <p>{t("You will play in the next round.")}</p>}
          {record && <SendStatus record={record} />}
        </div>
        <div class="stack centred">
          {connection.phase.value === "running" && <RoundClock connection={connection} />}
          <Standings view={view} rows={rows} />
          <BestWord view={view} />
        </div>
      </div>
    </Panel>
  );
}
