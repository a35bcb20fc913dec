/**
 * A challenge is a link to the page with a replay after `#challenge=`. A replay file is that
 * replay.
 */
import type { Recording } from "../rules/session.ts";
import { checkWork, parseReplay } from "./replay.ts";

export const CHALLENGE_PARAMETER = "challenge";
/** Twice the longest replay. A larger file is refused unread. */
export const MAX_REPLAY_FILE_BYTES = 1_000_000;

const IN_LINK = new RegExp(`[#?&]${CHALLENGE_PARAMETER}=?(.*)`, "s");

/** The run in a challenge link, or in the text of a replay file. Throws a `FormatError`. */
export function parseChallenge(text: string): Recording {
  return checkWork(parseReplay(IN_LINK.exec(text)?.[1] ?? text));
}
