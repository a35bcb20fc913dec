/** Turns a submission into an entry, by playing it again. The cheap checks come first. */
import { DAY_MS, firstMoment } from "../../formats/api/calendar.ts";
import { dailySetup, isDailyGame } from "../../formats/api/daily.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import {
  type BoardEntry,
  boardOf,
  DAILY_GRACE_MS,
  dailyDeadline,
  leastPlayingTime,
  type Submission,
  TICKET_LIFE_MS,
} from "../../formats/api/scores.ts";
import { makeReplay } from "../../formats/replay.ts";
import type { Recording, Setup } from "../../rules/session.ts";
import { tooLarge } from "../http/requests.ts";
import { acceptName } from "../names/screen.ts";
import { illegal, readRecording } from "../replays/replayer.ts";
import type { Services } from "../services.ts";
import { readTicket, type TicketFacts } from "./tickets.ts";

/** A replay is stored, so its length must be earned: these characters, and more for each point. */
const FREE_LENGTH = 3000;
const LENGTH_PER_POINT = 20;

/** A submission whose size, name and right to be ranked are in order. It has not been played. */
export interface ClaimedRun extends Claim, Pick<Submission, "name" | "endedAt"> {
  readonly recording: Recording;
  /** As it is stored: written anew, so that it holds the run and nothing else. */
  readonly replay: string;
}

interface Claim {
  readonly ticketId?: string;
  readonly daily: string | null;
  /** When the run could have begun, and until when it is taken. */
  readonly opens: number;
  readonly closes: number;
}

export async function readSubmission(
  submission: Submission,
  { keyring, editions }: Services,
): Promise<ClaimedRun> {
  const recording = readRecording(submission.replay);
  const { setup } = recording;
  const claim = "daily" in submission
    ? claimDaily(setup, submission.daily)
    : claimTicket(setup, await readTicket(keyring, submission.ticket));
  // The first deal of a custom hand can take a fifth of a second, so it is not made.
  if (!setup.rules.allowsRanking(setup.settings)) throw unranked();
  const name = await acceptName(submission.name, editions, boardOf(setup).language);
  return { ...claim, name, endedAt: submission.endedAt, recording, replay: makeReplay(recording) };
}

export async function judge(run: ClaimedRun, id: string, services: Services): Promise<BoardEntry> {
  const { name, recording, daily } = run;
  const now = services.now();
  checkTiming(run, now);
  const { score, best, isOver, rankable } = await services.replayer.judge(recording, run.replay);
  if (!isOver) throw illegal("It stops before its end");
  if (!rankable) throw unranked();
  const maxLength = FREE_LENGTH + LENGTH_PER_POINT * score;
  if (run.replay.length > maxLength) {
    const message = `A run with this score can have a replay of up to ${maxLength} characters.`;
    throw tooLarge("replay-length", maxLength, message);
  }
  return { id, ...boardOf(recording.setup), daily, name, score, bestWord: best, at: now };
}

function unranked(): ApiError {
  return new ApiError("unranked", "This kind of run is not ranked.");
}

function claimTicket(setup: Setup, { id, seed, issuedAt }: TicketFacts): Claim {
  if (seed !== setup.seed) throw new ApiError("bad-ticket", "This run has another seed.");
  return { ticketId: id, daily: null, opens: issuedAt, closes: issuedAt + TICKET_LIFE_MS };
}

function claimDaily(setup: Setup, date: string): Claim {
  const { rules: { game }, settings: { family, language } } = setup;
  const describe = (setup: Setup): string => makeReplay({ setup, moves: [], ticks: 0 });
  const daily = isDailyGame(game) && dailySetup(game, date, family, language);
  if (!daily || describe(daily) !== describe(setup)) {
    const message = `This run is not the daily of ${date}.`;
    throw new ApiError("unranked", message, { reason: "not-the-daily", values: { date } });
  }
  return { daily: date, opens: firstMoment(date), closes: dailyDeadline(date) };
}

function checkTiming({ recording, daily, opens, closes }: ClaimedRun, now: number): void {
  if (now > closes) {
    const values = { days: (daily ? DAILY_GRACE_MS : TICKET_LIFE_MS) / DAY_MS };
    const message = "This run is too old to be entered.";
    throw new ApiError("expired", message, { reason: "run-too-old", values });
  }
  const early = opens + leastPlayingTime(recording) - now;
  if (early <= 0) return;
  const message = "This run came back sooner than it could have been played.";
  throw new ApiError("too-soon", message, { retryAfter: Math.ceil(early / 1000) });
}
