/** A pupil's tries: which one comes next, and those that this device has yet to send. */
import { cardToken, type ClassRound } from "../../../../formats/api/classes.ts";
import { MAX_ROUNDS } from "../../../../formats/api/rooms.ts";
import { parseReplay } from "../../../../formats/replay.ts";
import type { RunRecord } from "../../../../formats/saves/runs.ts";
import { loadGame, type RunPlan } from "../../../games/open_run.ts";
import { t } from "../../../platform/messages.ts";
import { records } from "../../../play/records/records.ts";
import { roomOrigin, roomOriginOf, sendRun } from "../sending.ts";
import type { Plan } from "./plan.ts";
import type { PupilRow } from "./weeks.ts";

/** A try's id names the pupil and not the card, so that a new card finds it. */
function idPrefix({ connection: { seat } }: Plan, { id }: PupilRow): string {
  return `class-${seat.code}-${id}-`;
}

/** The pupil's tries on this device, in one round or in all, the last played first. */
export function heldTries(plan: Plan, pupil: PupilRow, round?: ClassRound): RunRecord[] {
  const prefix = idPrefix(plan, pupil) + (round ? `${round.id}-` : "");
  return records.all.filter(({ id }) => id.startsWith(prefix));
}

/** Whether the pupil has finished the round, even if the server has yet to hear. */
export function hasFinished(plan: Plan, pupil: PupilRow, round: ClassRound): boolean {
  return pupil.cells[round.id]?.finished ||
    heldTries(plan, pupil, round).some(({ stage }) => stage === "ended");
}

/** Sends what earlier visits left, under the pupil's present card. */
export function sendHeldTries(plan: Plan, pupil: PupilRow): void {
  for (const record of heldTries(plan, pupil)) {
    records.store.put({ ...record, origin: { ...record.origin, token: cardToken(pupil.card) } });
    void sendRun(record.id);
  }
}

/** For a pupil who leaves: each try goes from the device as soon as the server has it. */
export function releaseTries(plan: Plan, pupil: PupilRow): void {
  for (const { id, stage } of heldTries(plan, pupil)) {
    if (stage === "sent") records.discard(id);
    records.take(id, "");
    void sendRun(id);
  }
}

/**
 * The try that was left unfinished, here or on another device, or else a new one. It gives nothing
 * if the round is a test that has been taken. Throws an error that says why it could not.
 */
export async function nextTry(plan: Plan, round: ClassRound): Promise<RunPlan | undefined> {
  await plan.refresh();
  const [pupil] = plan.view.pupils;
  if (!pupil || (round.activity === "test" && hasFinished(plan, pupil, round))) return undefined;
  for (const { id, refusal } of heldTries(plan, pupil, round)) if (refusal) records.discard(id);

  const held = heldTries(plan, pupil, round);
  const attemptOf = (record: RunRecord) => roomOriginOf(record)?.attempt ?? 0;
  const cell = pupil.cells[round.id];
  const last = Math.max(cell?.attempts ?? 0, ...held.map(attemptOf));
  const here = held.find((record) => attemptOf(record) === last);
  const isOnServer = cell?.attempt === last;
  const goesOn = (here?.stage ?? (isOnServer && "playing")) === "playing" &&
    !(isOnServer && cell.finished);
  const attempt = goesOn ? last : last + 1;
  if (attempt > MAX_ROUNDS) {
    throw new Error(
      t("You have practised this list {max} times, which is the most.", { max: MAX_ROUNDS }),
    );
  }

  const id = `${idPrefix(plan, pupil)}${round.id}-${attempt}`;
  let replay = goesOn ? here?.replay : undefined;
  if (goesOn && isOnServer) {
    const path = `/runs/${pupil.id}/${round.id}?attempt=${attempt}`;
    const sent = (await plan.connection.request<{ replay: string }>(path)).replay;
    if (parseReplay(sent).moves.length > (here?.moves ?? -1)) {
      records.discard(id);
      replay = sent;
    }
  }
  const { name, supports } = pupil;
  const setup = await plan.setupOf(round.id, attempt, supports);
  await loadGame(setup);
  const origin = roomOrigin(plan.connection.seat, { round: round.id, attempt, supports });
  return { id, setup, origin, name, replay };
}
