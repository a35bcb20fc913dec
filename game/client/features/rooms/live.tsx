/** A live round: a player's screens, and the parts that the host's screen has too. */
import { useSignal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { GameArt } from "../../games/game_art.tsx";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { rich, t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { clockText, placeText } from "../../ui/wording.ts";
import type { RoomProps } from "./connection.ts";
import { OwnWords, SendStatus } from "./own_result.tsx";
import { Round } from "./round.tsx";
import { endIfOver, runId, runsOf } from "./sending.ts";
import { BestWord, PlayerList, type Row, Standings } from "./standings.tsx";
import { briefText, gameName, playersText, roomTitle, roundNumber, termsText } from "./wording.ts";

/** A player sees the leaders and their own row, and not who came last. */
const LEADERS = 5;

/** The width that a rival's name and score need in the strip above a game. */
const RIVAL_REM = 6;

/** A player's screen between two rounds. */
export interface WaitingProps extends RoomProps {
  readonly actions: VNode;
  onBack(): void;
}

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
    return <LiveRound key={view.round} {...room} seat={seat} id={view.you} onQuit={leave} />;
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
  const { isHosting } = connection;
  const isResting = connection.poller.state.value === "resting";
  const waiting = phase === "running"
    ? t("Others are still playing…")
    : isHosting
    ? undefined
    : view.canStart
    ? t("The host is away, so any player can start a round.")
    : t("Waiting for the host to start…");
  const start = () => connection.post("/start", { round: view.round + 1 });
  const actions = (
    <>
      {isHosting && phase === "running" && <EndRound {...room} />}
      {view.canStart && !isHosting && (
        <Button primary icon="play" onClick={start}>{t("Start")}</Button>
      )}
      <div class="pending centred" role="status">
        <p class={isResting ? "headline" : undefined}>
          {troubleText(connection.poller) ?? waiting}
        </p>
        {isResting && t("Until you do, this page will not hear a round begin.")}
      </div>
    </>
  );
  const Waiting = (phase !== "running" && BetweenRounds) || (phase === "lobby" ? Lobby : Result);
  const onBack = () => isLeaving.value = true;
  return <Waiting key={view.round} {...room} actions={actions} onBack={onBack} />;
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

/** Whether a player has yet to finish the round that is running. */
export function isRacing(
  { connection, view }: RoomProps,
  seat: RoomSeat,
  id: number | null,
): boolean {
  const stage = records.get(runId(seat, view.round))?.stage ?? "playing";
  const isDone = view.standings.some((row) => row.id === id && row.done);
  return connection.phase.value === "running" && stage === "playing" && !isDone;
}

export function Countdown({ connection, view }: RoomProps): VNode {
  const seconds = connection.secondsLeft.value;
  useLayoutEffect(
    () => announce(t("Round {round} is about to begin.", { round: roundNumber(view) })),
    [],
  );
  useLayoutEffect(() => playEffect(EFFECTS.countdown), [seconds]);
  return (
    <div class="room-countdown">
      <p>{t("Round {round}", { round: roundNumber(view) })}</p>
      <p class="count" key={seconds} aria-hidden="true">{seconds}</p>
      {view.use === "party" && (
        <>
          <p>{gameName(view.terms)}</p>
          <p class="brief">{briefText(view.terms)}</p>
        </>
      )}
    </div>
  );
}

export function EndRound({ connection, view: { round } }: RoomProps): VNode {
  function stop(): void {
    askFirst({
      title: t("End this round now?"),
      message: t("Everyone keeps the points that they have."),
      yes: t("End the round"),
      no: t("Play on"),
    }, () => connection.post("/stop", { round }));
  }
  return <Button icon="cross" onClick={stop}>{t("End the round")}</Button>;
}

export function RoundClock({ connection }: Pick<RoomProps, "connection">): VNode {
  return (
    <output class="round-clock" aria-label={t("Round ends in")} aria-live="off">
      {clockText(connection.secondsLeft.value * TICKS_PER_SECOND)}
    </output>
  );
}

interface LiveRoundProps extends RoomProps {
  /** The player's. For a host who plays, they are not the connection's. */
  readonly seat: RoomSeat;
  readonly id: number | null;
  onQuit(): void;
}

/** The game, under a strip with the player's place or rivals, and the time left. */
export function LiveRound({ id, ...props }: LiveRoundProps): VNode {
  const { connection, view } = props;
  const place = placeOf(view, id);
  return (
    <div class="room-round">
      <div class={view.use === "party" ? "race-bar with-rivals" : "race-bar"}>
        {view.use === "party"
          ? <Standings view={view} rows={rivalsOf(view)} />
          : (
            <output aria-label={t("Your place")} aria-live="off" key={place}>
              {place === undefined ? t("No points yet") : placeAmong(place, view)}
            </output>
          )}
        <span role="status">{connection.poller.state.value === "unreachable" && t("Offline")}</span>
        <RoundClock connection={connection} />
      </div>
      <Round {...props} round={view.round} />
    </div>
  );
}

/** The player and as many as fit of those nearest in the race, the ones ahead first. */
function rivalsOf({ standings, you }: RoomView): Row[] {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const count = Math.max(2, Math.floor((innerWidth / rem - 4) / RIVAL_REM));
  const wanted = standings.findIndex(({ id }) => id === you) - Math.floor(count / 2);
  const from = Math.max(0, Math.min(wanted, standings.length - count));
  return standings.slice(from, from + count);
}

/** A player who has not scored has no place. */
function placeOf({ standings }: RoomView, id: number | null): number | undefined {
  return standings.find((row) => row.id === id && row.score > 0)?.place;
}

function placeAmong(place: number, { standings }: RoomView): ReturnType<typeof rich> {
  return rich("{place} of {count}", { place: <b>{placeText(place)}</b>, count: standings.length });
}
