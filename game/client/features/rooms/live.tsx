/** What a live round shows to a player and to the host alike. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { rich, t } from "../../platform/messages.ts";
import { records } from "../../play/records/records.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { clockText, placeText } from "../../ui/wording.ts";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { runId } from "./sending.ts";
import { type Row, Standings } from "./standings.tsx";
import { briefText, gameName, roundNumber } from "./wording.ts";

/** The width that a rival's name and score need in the strip above a game. */
const RIVAL_REM = 6;

/** A player's screen between two rounds. */
export interface WaitingProps extends RoomProps {
  readonly actions: VNode;
  onBack(): void;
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

export function RoundClock({ connection }: { readonly connection: RoomConnection }): VNode {
  return (
    <output class="round-clock" aria-label={t("Round ends in")} aria-live="off">
      {clockText(connection.secondsLeft.value * TICKS_PER_SECOND)}
    </output>
  );
}

/** The strip above a game in a live round: the player's place or rivals, and the time left. */
export function RaceBar(
  { connection, view, id }: RoomProps & { readonly id: number | null },
): VNode {
  const place = placeOf(view, id);
  return (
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
export function placeOf({ standings }: RoomView, id: number | null): number | undefined {
  return standings.find((row) => row.id === id && row.score > 0)?.place;
}

export function placeAmong(place: number, { standings }: RoomView): ReturnType<typeof rich> {
  return rich("{place} of {count}", { place: <b>{placeText(place)}</b>, count: standings.length });
}
