/**
 * The messages of a room. A room is people, and a round is what they play. classes.ts and
 * parties.ts have what those uses add.
 */
import type { GameId } from "../../rules/games.ts";
import type { WordResult } from "../../rules/report.ts";
import type { ScoredWord } from "../../rules/rules.ts";
import type { Difficulty } from "../../rules/settings.ts";
import { DAY_MS } from "./calendar.ts";

export const MAX_PLAYERS = 60;
export const MAX_MINUTES = 10;
export const MAX_DAYS = 30;
export const MAX_LIST_ENTRIES = 200;

/** The rounds of a live room, or one pupil's tries at homework. */
export const MAX_ROUNDS = 50;

/** A room that nobody has used for this long is gone. */
export const ROOM_LIFE_MS = 30 * DAY_MS;

/** A link that hands a room to another device works once, within this time. */
export const HANDOVER_MINUTES = 30;

/** How often a page asks for news and sends its run. A lesson's cost follows from these. */
export const PACE = {
  /** A player's pause between two requests for news, in a round and outside one. */
  newsInPlayMs: 4000,
  newsMs: 1500,
  /** The least time between two reports of a run, live and as homework. */
  liveReportMs: 1000,
  homeworkReportMs: 15_000,
  classReportMs: 60_000,
  /** How often a live run's moves are sent while its score stands still. */
  liveMovesMs: 45_000,
} as const;

/**
 * - `game`: every round has the first one's terms. In homework, rounds count a pupil's own tries.
 * - `party`: the host picks each round's game, and totals carry over a match.
 * - `class`: seats come from a roster, and rounds are the weeks' lists, by group.
 * - `table`: rounds are the dailies.
 */
export const ROOM_USES = ["game", "party", "class", "table"] as const;
export type RoomUse = typeof ROOM_USES[number];

/** What is played in a round. */
export interface RoomTerms {
  readonly mode: "live" | "homework";
  readonly game: GameId;
  readonly difficulty: Difficulty;
  readonly language: string;
  readonly family: boolean;
  readonly listName: string | null;
  /** The length of a live round. */
  readonly ticks: number | null;
}

/** What anyone who has the code may know. */
export interface RoomInvitation {
  readonly code: string;
  readonly use: RoomUse;
  /** A class's or a table's name. */
  readonly name?: string;
  /** Of the round under way or last played. A class and a table have only their language here. */
  readonly terms: RoomTerms;
}

/** A round's letters follow from this and from its settings. */
export interface RoomDealing {
  /** A round's own seed is this plus its number. */
  readonly seed: number;
  readonly rulesVersion: number;
  readonly edition: number;
}

export interface Standing {
  /** Counted from 1, in the order of joining. */
  readonly id: number;
  readonly name: string;
  /** Equal scores share a place. */
  readonly place: number;
  /** In homework, that of the last finished try, if there is one. */
  readonly score: number;
  /** The last round that the player has played in, or 0. */
  readonly round: number;
  /** No more moves will come in that round. */
  readonly done: boolean;
  /** The run that `score` is from was played to its end. */
  readonly finished: boolean;
  /** Kept back while a round runs. A list's word keeps its apostrophes, hyphens and spaces. */
  readonly bestWord: ScoredWord | null;
}

/** A room as its host or one of its players may see it. Times are on the server's clock. */
export interface RoomView extends RoomInvitation {
  /** Rises with every change. */
  readonly revision: number;
  readonly now: number;
  readonly dealing: RoomDealing;
  /** The live round under way or last played, or 0. */
  readonly round: number;
  /** The live round's times. For homework or a class: when it was made, and when it ends. */
  readonly startsAt: number;
  readonly endsAt: number;
  readonly locked: boolean;
  /** The player's id, or `null` for the host. */
  readonly you: number | null;
  /** Whether you may start the next round. A player may while the host is away. */
  readonly canStart: boolean;
  /** Best first. In homework, and after leaving, a player gets only their own. */
  readonly standings: readonly Standing[];
  /** In a party: what the next round will be, if the host has chosen another game. */
  readonly next?: RoomTerms;
  /** In a party: the first round of the match, and whether the host has ended it. */
  readonly match?: { readonly from: number; readonly isOver: boolean };
  /** In a class: rises when its rounds, lists or pupils change, and not with results. */
  readonly planRevision?: number;
  /** For the host: the players who have left. They can be removed, as any other can. */
  readonly left?: readonly Pick<Standing, "id" | "name">[];
  /** For the host: whether a spare key has been made, and not yet used. */
  readonly hasSpareKey?: boolean;
}

/** What `roomSetup` needs to set up a run of a round. */
export interface RoundSetup {
  readonly terms: RoomTerms;
  readonly dealing: RoomDealing;
  readonly settings: unknown;
}

/** What a teacher has given one pupil. No other pupil is told. */
export interface Supports {
  /** Only so many of each list's first words are asked. */
  readonly words?: number;
  readonly tiles?: boolean;
  /** Each round closes later: see `MORE_TIME_MS`. */
  readonly moreTime?: boolean;
}

/** Names one of a seat's runs. Only a class's rounds have numbered attempts, from 1. */
export interface TryId {
  readonly round: number;
  readonly attempt?: number;
}

/** A player's run so far. */
export interface RunReport extends TryId {
  /** In a class: those that the try was begun with. The results show them. */
  readonly supports?: Supports;
  readonly replay: string;
  /** No more moves will come. */
  readonly ended: boolean;
  /** The milliseconds since it was last played. A date would be wrong on a wrong clock. */
  readonly age: number;
}

export interface PupilResult {
  readonly id: number;
  readonly name: string;
  /** The last round that the pupil has played in, or 0. */
  readonly lastRound: number;
  readonly run: RunResult | null;
}

export interface RunResult extends TryId {
  readonly supports?: Supports;
  readonly score: number;
  /** No more moves will come. */
  readonly done: boolean;
  /** It was played to its end, as its replay shows. */
  readonly finished: boolean;
  /** Some of its moves arrived after the round had ended. */
  readonly late: boolean;
  /** When it was last played. */
  readonly at: number;
  readonly bestWord: ScoredWord | null;
  /** One for each of the list's words. */
  readonly words: readonly WordResult[];
}

/** How each pupil did on each word. Only the host gets it. */
export interface RoomResults {
  readonly words: readonly string[];
  readonly pupils: readonly PupilResult[];
}

export type Phase = "lobby" | "countdown" | "running" | "over";

export function phaseOf(
  { startsAt, endsAt }: Pick<RoomView, "startsAt" | "endsAt">,
  now: number,
): Phase {
  if (endsAt === 0) return "lobby";
  if (now >= endsAt) return "over";
  return now < startsAt ? "countdown" : "running";
}
