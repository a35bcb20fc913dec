/** A challenge is a link to the page with a replay after `#challenge=`. A replay file is that replay. */
import type { Recording } from "../rules/session.ts";
import type { FormatError, FormatProblem } from "./format_error.ts";
import { checkWork, parseReplay } from "./replay.ts";

export const CHALLENGE_PARAMETER = "challenge";
/** Twice the longest replay. A larger file is refused unread. */
export const MAX_REPLAY_FILE_BYTES = 1_000_000;

const IN_LINK = new RegExp(`[#?&]${CHALLENGE_PARAMETER}=?(.*)`, "s");

const ADVICE: Readonly<Partial<Record<FormatProblem, string>>> = {
  "cut-short": "Some chat apps do that to long links: ask for all of it, or for the replay file",
  newer: "Reload the page to update the game, then try again",
};

/** The run in a challenge link, or in the text of a replay file. Throws a `FormatError`. */
export function parseChallenge(text: string): Recording {
  return checkWork(parseReplay(IN_LINK.exec(text)?.[1] ?? text));
}

/** What is wrong with a challenge, and what a player can do about it. */
export function explain({ problem, message }: FormatError): string {
  return [message, ADVICE[problem]].flatMap((sentence) => sentence ? `${sentence}.` : []).join(" ");
}
