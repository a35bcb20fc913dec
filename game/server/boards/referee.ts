/** Turns a submission into an entry, by playing it again. The cheap checks come first. */
import { LONGEST_REPLAY } from "../../formats/api/archive.ts";
import { DAY_MS, firstMoment, lastMoment } from "../../formats/api/calendar.ts";
import { dailySetup, isDailyGame } from "../../formats/api/daily.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import {
  type Entry,
  leastPlayingTime,
  type Submission,
  TICKET_LIFE_MS,
} from "../../formats/api/scores.ts";
import { FormatError } from "../../formats/format_error.ts";
import { makeReplay, parseReplay } from "../../formats/replay.ts";
import { gameIdOf } from "../../rules/games.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { IllegalRunError, replay } from "../../rules/playback.ts";
import { bestWord, type Outcome, TICKS_PER_SECOND } from "../../rules/rules.ts";
import { editionOf, type Recording, type Setup } from "../../rules/session.ts";
import { acceptName } from "../name_screen.ts";
import { digest } from "../secrets.ts";
import type { Services } from "../services.ts";
import { readTicket } from "./tickets.ts";

export const MOST_RANKED_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;

/** A daily can be sent this long after its date has ended, by a player who was offline. */
const DAILY_GRACE_MS = 7 * DAY_MS;

export interface CheckedRun {
  readonly entry: Entry;
  readonly replay: string;
}

/** When a run could have begun, and until when it is taken. */
interface Window {
  readonly opens: number;
  readonly closes: number;
}

export async function judge(submission: Submission, services: Services): Promise<CheckedRun> {
  const now = services.now();
  const recording = readRecording(submission.replay);
  const { setup } = recording;
  const ticket = "ticket" in submission && readTicket(services.keyring, submission.ticket);
  const daily = "daily" in submission ? submission.daily : null;
  if (ticket) {
    if (ticket.seed !== setup.seed) throw new ApiError("bad-ticket", "This run has another seed.");
    checkTiming(
      recording,
      { opens: ticket.issuedAt, closes: ticket.issuedAt + TICKET_LIFE_MS },
      now,
    );
  } else if (daily) {
    checkIsDaily(setup, daily);
    const closes = lastMoment(daily) + DAILY_GRACE_MS;
    checkTiming(recording, { opens: firstMoment(daily), closes }, now);
  }
  // The first deal of a custom hand can take a fifth of a second, so it is not made.
  if (!setup.rules.allowsRanking(setup.settings)) throw unranked();
  const name = await acceptName(submission.name, services.editions);
  const edition = await services.editions(editionOf(setup));
  const { score, words } = playAgain(recording, edition);

  const text = makeReplay(recording);
  const clean = edition.words.tier("clean");
  const entry: Entry = {
    // A daily is known by its moves. Two people who scored nothing may have made the same ones.
    id: ticket ? ticket.id : digest(score > 0 ? text : `${text} ${name}`).slice(0, 24),
    game: gameIdOf(setup.rules),
    difficulty: setup.settings.difficulty,
    daily,
    name,
    score,
    bestWord: bestWord(words.filter(({ word }) => clean.has(word))) ?? null,
    at: now,
  };
  return { entry, replay: text };
}

/** The outcome of a legal, finished, rankable run. Throws an `ApiError` for any other. */
function playAgain(recording: Recording, edition: Edition): Outcome {
  try {
    const { pace, outcome } = replay(recording, edition);
    if (pace !== "over") throw new IllegalRunError("It stops before its end");
    if (!outcome.rankable) throw unranked();
    return outcome;
  } catch (error) {
    if (!(error instanceof IllegalRunError)) throw error;
    throw new ApiError("illegal", `This run breaks the rules. ${error.message}.`);
  }
}

function readRecording(text: string): Recording {
  if (text.length > LONGEST_REPLAY) throw tooLong(`${LONGEST_REPLAY} characters`);
  const recording = parse(text);
  const { setup, moves, ticks } = recording;
  const { rules } = setup;
  if (moves.length > rules.maxRankedMoves) throw tooLong(`${rules.maxRankedMoves} moves`);
  if (ticks > MOST_RANKED_TICKS) throw tooLong("two hours");
  const settings = rules.anonymize?.(setup.settings) ?? setup.settings;
  return { ...recording, setup: { ...setup, settings } };
}

function parse(text: string): Recording {
  try {
    return parseReplay(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const codes = { "newer": "unknown-version", "too-large": "too-large" } as const;
    const isBroken = error.problem === "damaged" || error.problem === "cut-short";
    throw new ApiError(isBroken ? "bad-replay" : codes[error.problem], `${error.message}.`);
  }
}

function unranked(): ApiError {
  return new ApiError("unranked", "This kind of run is not ranked.");
}

function tooLong(limit: string): ApiError {
  return new ApiError("too-large", `A ranked run can be up to ${limit} long.`);
}

function checkIsDaily(setup: Setup, date: string): void {
  const { game } = setup.rules;
  const describe = (setup: Setup): string => makeReplay({ setup, moves: [], ticks: 0 });
  const daily = isDailyGame(game) && dailySetup(game, date, setup.settings.family);
  if (!daily || describe(daily) !== describe(setup)) {
    throw new ApiError("unranked", `This run is not the daily of ${date}.`);
  }
}

function checkTiming(recording: Recording, { opens, closes }: Window, now: number): void {
  if (now > closes) throw new ApiError("expired", "This run is too old to be entered.");
  const early = opens + leastPlayingTime(recording) - now;
  if (early <= 0) return;
  const message = "This run came back sooner than it could have been played.";
  throw new ApiError("too-soon", message, { retryAfter: Math.ceil(early / 1000) });
}
