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
import { clockText, placeText } from "../../ui/wording.ts";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { runId } from "./sending.ts";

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
  useLayoutEffect(() => announce(t("Round {round} is about to begin.", { round: view.round })), []);
  useLayoutEffect(() => playEffect(EFFECTS.countdown), [seconds]);
  return (
    <div class="room-countdown">
      <p>{t("Round {round}", { round: view.round })}</p>
      <p class="count" key={seconds} aria-hidden="true">{seconds}</p>
    </div>
  );
}

export function RoundClock({ connection }: { readonly connection: RoomConnection }): VNode {
  return (
    <output class="round-clock" aria-label={t("Round ends in")} aria-live="off">
      {clockText(connection.secondsLeft.value * TICKS_PER_SECOND)}
    </output>
  );
}

/** The strip above a game in a live round: the player's place, and the time left. */
export function RaceBar(
  { connection, view, id }: RoomProps & { readonly id: number | null },
): VNode {
  const place = placeOf(view, id);
  return (
    <div class="race-bar">
      <output aria-label={t("Your place")} aria-live="off" key={place}>
        {place === undefined ? t("No points yet") : placeAmong(place, view)}
      </output>
      <span role="status">{connection.poller.state.value === "unreachable" && t("Offline")}</span>
      <RoundClock connection={connection} />
    </div>
  );
}

/** A player who has not scored has no place. */
export function placeOf({ standings }: RoomView, id: number | null): number | undefined {
  return standings.find((row) => row.id === id && row.score > 0)?.place;
}

export function placeAmong(place: number, { standings }: RoomView): ReturnType<typeof rich> {
  return rich("{place} of {count}", { place: <b>{placeText(place)}</b>, count: standings.length });
}
