/** The messages of a class: a room whose seats are a roster, and whose rounds are its weeks. */
import { DAY_MS } from "./calendar.ts";
import { CODE_ALPHABET } from "./codes.ts";
import type { RoomTerms, RunResult, Supports } from "./rooms.ts";

export const MAX_CLASS_DAYS = 400;
/** Three groups with a practice and a test every week of the year need 312. */
export const MAX_CLASS_ROUNDS = 600;
export const MAX_CLASS_LISTS = 300;
/** The longest name of a class, a pupil or a group, in UTF-16 units. */
export const MAX_LABEL_LENGTH = 40;

/** A live test that nobody ends closes by itself. */
export const LIVE_TEST_MS = 3 * 60 * 60_000;

/** How much later a round closes for a pupil with more time. */
export const MORE_TIME_MS = { homework: 3 * DAY_MS, live: 10 * 60_000 } as const;

export const CARD_LENGTH = 10;

/** The code on a pupil's card, as it may have been typed, or `undefined` if it cannot be one. */
export function parseCard(text: string): string | undefined {
  const card = text.replace(/[\s-]/g, "").toUpperCase();
  return new RegExp(`^[${CODE_ALPHABET}]{${CARD_LENGTH}}$`).test(card) ? card : undefined;
}

/** The secret that holds a pupil's seat. It follows from the card, so any device can make it. */
export function cardToken(card: string): string {
  return `letter-rain-pupil-card-${card}`;
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  readonly group: string | null;
  readonly supports: Supports;
  readonly card: string;
}

export interface ClassList {
  readonly id: number;
  readonly name: string;
  readonly language: string;
  readonly length: number;
}

/** Those that a class can be set. Learn comes with Practise, and is not marked. */
export const SET_ACTIVITIES = ["practise", "test"] as const;

export interface ClassRound {
  readonly id: number;
  /** A `live` round is a test that waits, with both its times 0, until the teacher starts it. */
  readonly terms: RoomTerms;
  /** A round to practise offers Learn too, which is not marked. A test has one attempt. */
  readonly activity: typeof SET_ACTIVITIES[number];
  /** The teacher reads the words out, and the devices are silent. */
  readonly dictated: boolean;
  /** `null` is everyone. */
  readonly group: string | null;
  /** A date that names its week in the grid. */
  readonly week: string;
  /** For a pupil, `endsAt` includes any more time that they have. */
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface WordCount {
  /** Right at the first try, with no help but the pupil's supports. */
  readonly spelled: number;
  /** Right at the first try after a hint, tiles or a look. With no voice, every word is shown. */
  readonly helped: number;
  readonly asked: number;
}

/** A pupil's counted try in a round: the last finished one, or else the last. */
export interface Cell extends WordCount {
  readonly attempt: number;
  /** The pupil's highest attempt in the round. */
  readonly attempts: number;
  readonly score: number;
  readonly finished: boolean;
  readonly late: boolean;
  /** It was played with fewer words, tiles or more time. */
  readonly supported: boolean;
  /** When it was played, to the minute. */
  readonly at: number;
}

/** A class as its teacher sees it. A pupil gets only themselves, and their rounds that have opened. */
export interface ClassView {
  readonly planRevision: number;
  readonly lists: readonly ClassList[];
  readonly rounds: readonly ClassRound[];
  readonly pupils: readonly (Pupil & {
    /** By round, for each that is set for this pupil: `null` until they have begun it. */
    readonly cells: Readonly<Record<number, Cell | null>>;
  })[];
}

/** One pupil's counted tries, word by word, the last played first. */
export interface PupilReport {
  readonly runs: readonly RunResult[];
}
