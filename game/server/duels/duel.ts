/**
 * A duel, and all that can happen to it. Nothing here knows of HTTP or storage, and time is an
 * argument: a forfeit is not a timer, but something that the waiting player's next request finds.
 */
import { duelSetup, playsByHand, sessionAfter } from "../../formats/api/duel_plays.ts";
import {
  type Dealing,
  FINISH,
  FORFEIT_SECONDS,
  type Progress,
  type Result,
  type Terms,
} from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { IllegalRunError } from "../../rules/playback.ts";

/** A player who has not been heard from for this long is shown as away. */
export const AWAY_MS = 30_000;

/** That a player is still there is written down no more often than this. */
const HEARTBEAT_MS = 8_000;

export interface Player {
  readonly name: string;
  /** The hash of the secret that the player's device made. */
  readonly key: string;
  /** Plays, hand by hand. */
  hands: string[][];
  progress: Progress;
  wins: number;
  wantsRematch: boolean;
  left: boolean;
  seenAt: number;
  /** When the player last came back after being away. */
  hereSince: number;
}

export interface Duel {
  readonly code: string;
  revision: number;
  match: number;
  terms: Terms;
  dealing: Dealing;
  /** The host, then the guest. */
  readonly players: Player[];
  /** `winner` is a place in `players`. */
  result: { readonly winner: number | null; readonly by: Result["by"] } | null;
}

export type Identity = Pick<Player, "name" | "key">;

const NO_PROGRESS: Progress = { finished: 0, score: 0, words: 0, lettersUsed: 0 };

export function createDuel(
  fields: Pick<Duel, "code" | "terms" | "dealing">,
  host: Identity,
  now: number,
): Duel {
  return { ...fields, revision: 1, match: 1, players: [newPlayer(host, now)], result: null };
}

function newPlayer(identity: Identity, now: number): Player {
  const match = { hands: [], progress: NO_PROGRESS, wantsRematch: false };
  return { ...identity, ...match, wins: 0, left: false, seenAt: now, hereSince: now };
}

export function rivalOf(duel: Duel, player: Player): Player | undefined {
  return duel.players.find((other) => other !== player);
}

/** Throws unless there is a seat for a guest. */
export function checkOpen({ players }: Duel): void {
  if (players.length > 1) throw new ApiError("duel-full", "This duel already has two players.");
  if (players[0]?.left) throw new ApiError("expired", "This duel was called off.");
}

/** Seats a guest. If either player is in family mode, the duel is. */
export function join(duel: Duel, guest: Identity, family: boolean, now: number): void {
  if (duel.players.some(({ key }) => key === guest.key)) return;
  checkOpen(duel);
  duel.players.push(newPlayer(guest, now));
  duel.terms = { ...duel.terms, family: duel.terms.family || family };
  duel.revision++;
}

/** Notes that `player` is here, and ends the match if the rival has been gone too long. */
export function visit(duel: Duel, player: Player, now: number): void {
  if (now - player.seenAt >= AWAY_MS) {
    player.hereSince = now;
    duel.revision++;
  }
  if (now - player.seenAt >= HEARTBEAT_MS) player.seenAt = now;
  if (now >= (forfeitTime(duel, player) ?? Infinity)) end(duel, player, "forfeit");
}

/**
 * When the rival of `player` will forfeit, unless heard from. Only time that `player` spent waiting
 * counts, so that neither loses because the server was down.
 */
export function forfeitTime(duel: Duel, player: Player): number | undefined {
  const rival = rivalOf(duel, player);
  if (!rival || duel.result || isDone(duel, rival)) return undefined;
  return Math.max(rival.seenAt, player.hereSince) + FORFEIT_SECONDS * 1000;
}

/** Takes all of a player's plays so far. Those it has already are harmless; none can be undone. */
export function play(duel: Duel, player: Player, plays: readonly string[], words: Edition): void {
  const known = player.hands.flat();
  if (known.some((play, index) => play !== (plays[index] ?? play))) {
    throw new ApiError("out-of-step", "These plays differ from those made already.");
  }
  if (plays.length <= known.length) return;
  const rival = rivalOf(duel, player);
  if (!rival || duel.result) throw new ApiError("out-of-step", "This match is not in play.");

  Object.assign(player, check(duel, plays, words));
  duel.revision++;
  if (!isDone(duel, player) || !isDone(duel, rival)) return;
  const lead = player.progress.score - rival.progress.score;
  end(duel, lead === 0 ? undefined : lead > 0 ? player : rival, "score");
}

function check(
  { dealing, terms }: Duel,
  plays: readonly string[],
  words: Edition,
): Pick<Player, "hands" | "progress"> {
  try {
    const { state, outcome } = sessionAfter(duelSetup(dealing, terms), plays, words);
    const hands = playsByHand(state);
    const inPlay = state.phase === "playing";
    const current = inPlay ? hands.at(-1)?.filter((play) => play !== FINISH) ?? [] : [];
    const progress = {
      finished: hands.length - Number(inPlay),
      score: outcome.score,
      words: current.length,
      lettersUsed: current.join("").length,
    };
    return { hands, progress };
  } catch (error) {
    throw error instanceof IllegalRunError ? new ApiError("illegal", `${error.message}.`) : error;
  }
}

/** Once both have asked, the next match begins with `dealing`. */
export function askRematch(duel: Duel, player: Player, dealing: Dealing): void {
  if (!duel.result) throw new ApiError("out-of-step", "This match is not over yet.");
  if (duel.players.some(({ left }) => left)) {
    throw new ApiError("out-of-step", "A player has left this duel.");
  }
  if (player.wantsRematch) return;
  player.wantsRematch = true;
  duel.revision++;
  if (!duel.players.every(({ wantsRematch }) => wantsRematch)) return;
  Object.assign(duel, { match: duel.match + 1, dealing, result: null });
  for (const each of duel.players) {
    Object.assign(each, { hands: [], progress: NO_PROGRESS, wantsRematch: false });
  }
}

/** Leaving with hands still to play forfeits at once. */
export function leave(duel: Duel, player: Player): void {
  if (player.left) return;
  player.left = true;
  player.wantsRematch = false;
  duel.revision++;
  const rival = rivalOf(duel, player);
  if (rival && !duel.result && !isDone(duel, player)) end(duel, rival, "forfeit");
}

function isDone({ terms }: Duel, { progress }: Player): boolean {
  return progress.finished === terms.hands;
}

function end(duel: Duel, winner: Player | undefined, by: Result["by"]): void {
  if (winner) winner.wins++;
  duel.result = { winner: winner ? duel.players.indexOf(winner) : null, by };
  duel.revision++;
}
