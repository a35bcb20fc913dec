/** Reading and playing a replay that was sent. What is wrong with it is thrown as an `ApiError`. */
import { MAX_REPLAY_LENGTH } from "../formats/api/archive.ts";
import { ApiError, type Reason } from "../formats/api/protocol.ts";
import { FormatError } from "../formats/format_error.ts";
import { parseReplay } from "../formats/replay.ts";
import type { Edition } from "../rules/lexicon.ts";
import { IllegalRunError, replay } from "../rules/playback.ts";
import { TICKS_PER_SECOND } from "../rules/rules.ts";
import type { Recording, Session } from "../rules/session.ts";

const MAX_RANKED_HOURS = 2;
export const MAX_RANKED_TICKS = MAX_RANKED_HOURS * 60 * 60 * TICKS_PER_SECOND;

/** The recording in `text`, if it is small enough to play, without any text that players typed. */
export function readRecording(text: string): Recording {
  if (text.length > MAX_REPLAY_LENGTH) {
    throw tooLong("replay-length", MAX_REPLAY_LENGTH, "characters");
  }
  const recording = parse(text);
  const { setup, moves, ticks } = recording;
  const { rules } = setup;
  if (moves.length > rules.maxRankedMoves) {
    throw tooLong("replay-moves", rules.maxRankedMoves, "moves");
  }
  if (ticks > MAX_RANKED_TICKS) throw tooLong("replay-hours", MAX_RANKED_HOURS, "hours");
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

function tooLong(reason: Reason, max: number, unit: string): ApiError {
  const message = `A ranked run can be up to ${max} ${unit} long.`;
  return new ApiError("too-large", message, { reason, values: { max } });
}

/** The session as a legal recording left it. It need not be over. */
export function playRecording(recording: Recording, edition: Edition): Session {
  try {
    return replay(recording, edition);
  } catch (error) {
    throw error instanceof IllegalRunError ? illegal(error.message) : error;
  }
}

export function illegal(why: string): ApiError {
  return new ApiError("illegal", `This run breaks the rules. ${why}.`);
}
