/**
 * A duel, and all that can happen to it. Nothing here knows of HTTP or storage, and time is an
 * argument: a forfeit is not a timer, but something that the waiting player's next request finds.
 */
import { duelSetup, playsByHand, sessionAfter } from "../../formats/api/duel_plays.ts";
import {
  type Dealing,
  FINISH,
  FIRST_VERSIONS,
  FORFEIT_SECONDS,
  type Progress,
  type Result,
  STALL_SECONDS,
  type Terms,
  type Versions,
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
  readonly newest?: Versions;
  /** Plays, hand by hand. */
  hands: string[][];
  progress: Progress;
  wins: number;
  wantsRematch: boolean;
  left: boolean;
  seenAt: number;
  /** When the player last came back after being away. */
  hereSince: number;
  /** The match has not begun for this player. */
  waiting?: boolean;
  /** The page is open but has stopped asking, as it is hidden or idle. */
  resting?: boolean;
  /** When the player last made a play in this match. */
  playedAt?: number;
}

export interface Duel {
  readonly code: string;
  revision: number;
  match: number;
  terms: Terms;
  dealing: Dealing;
  /** The host, then the guest. */
  readonly players: Player[];
  /** While both wait for the match to begin: which of `players` last showed up, and when. */
  knock?: { readonly by: number; readonly at: number };
  /** `winner` is a place in `players`. */
  result: { readonly winner: number | null; readonly by: Result["by"] } | null;
}

export type Identity = Pick<Player, "name" | "key" | "newest">;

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
  if (players[0]?.left) {
    throw new ApiError("expired", "This duel was called off.", { reason: "called-off" });
  }
}

/** Seats a guest. If either player is in family mode, the duel is. */
export function join(
  duel: Duel,
  guest: Identity,
  { family, wait }: { readonly family: boolean; readonly wait: boolean },
  now: number,
): void {
  if (duel.players.some(({ key }) => key === guest.key)) return;
  checkOpen(duel);
  const player = newPlayer(guest, now);
  duel.players.push(player);
  duel.terms = { ...duel.terms, family: duel.terms.family || family };
  openMatch(duel, player, wait, now);
}

/** `player` has just made a match possible. The rival asked earlier, and may be long gone. */
function openMatch(duel: Duel, player: Player, wait: boolean, now: number): void {
  for (const each of duel.players) {
    each.waiting = each !== player || wait;
    // A tab that has been open since an older release can play only what it has.
    const { rulesVersion, edition } = each.newest ?? FIRST_VERSIONS;
    duel.dealing = {
      ...duel.dealing,
      rulesVersion: Math.min(duel.dealing.rulesVersion, rulesVersion),
      edition: Math.min(duel.dealing.edition, edition),
    };
  }
  duel.knock = { by: duel.players.indexOf(player), at: now };
  duel.revision++;
}

/** Notes that `player` is here, and ends the match if the rival has been gone too long. */
export function visit(duel: Duel, player: Player, now: number): void {
  if (now - player.seenAt >= AWAY_MS) {
    player.hereSince = now;
    duel.revision++;
  }
  if (now - player.seenAt >= HEARTBEAT_MS) player.seenAt = now;
  delete player.resting;
  if (player.waiting && !duel.players.some(({ left }) => left)) knock(duel, player, now);
  if (now >= (forfeitTime(duel, player) ?? Infinity)) end(duel, player, "forfeit");
}

/**
 * A match begins when one player answers the other's knock in time. A knock is news, so a page that
 * is open answers at once, and one that was closed a second ago does not.
 */
function knock(duel: Duel, player: Player, now: number): void {
  const by = duel.players.indexOf(player);
  const isAnswer = duel.knock && duel.knock.by !== by && now - duel.knock.at < AWAY_MS;
  if (isAnswer || !rivalOf(duel, player)?.waiting) {
    for (const each of duel.players) each.waiting = false;
    delete duel.knock;
  } else if (duel.knock?.by !== by) {
    duel.knock = { by, at: now };
  } else {
    return;
  }
  duel.revision++;
}

/**
 * When the rival of `player` will forfeit, unless heard from. Only time that `player` spent waiting
 * counts, so that neither loses because the server was down.
 */
export function forfeitTime(duel: Duel, player: Player): number | undefined {
  const rival = rivalOf(duel, player);
  if (!rival || rival.waiting || rival.resting) return undefined;
  if (duel.result || isDone(duel, rival)) return undefined;
  return Math.max(rival.seenAt, player.hereSince) + FORFEIT_SECONDS * 1000;
}

/** From when `player`, who has finished, may end a match that the rival is not playing. */
export function stallTime(duel: Duel, player: Player): number | undefined {
  const rival = rivalOf(duel, player);
  if (!rival || rival.waiting || duel.result || !isDone(duel, player)) return undefined;
  // As with a forfeit, a rival who is out of touch may be so because the server was down.
  const since = Math.max(player.playedAt ?? 0, rival.playedAt ?? 0, player.hereSince);
  return since + STALL_SECONDS * 1000;
}

/** Ends a stalled match on the totals as they stand. */
export function endStalled(duel: Duel, player: Player, now: number): void {
  if (duel.result) return;
  if (now < (stallTime(duel, player) ?? Infinity)) {
    throw new ApiError("out-of-step", "This match cannot be ended yet.");
  }
  endByScore(duel);
}

/** Takes all of a player's plays so far. Those it has already are harmless; none can be undone. */
export function play(
  duel: Duel,
  player: Player,
  plays: readonly string[],
  words: Edition,
  now: number,
): void {
  const known = player.hands.flat();
  if (known.some((play, index) => play !== (plays[index] ?? play))) {
    throw new ApiError("out-of-step", "These plays differ from those made already.");
  }
  if (plays.length <= known.length) return;
  const rival = rivalOf(duel, player);
  if (!rival || duel.result) throw new ApiError("out-of-step", "This match is not in play.");

  Object.assign(player, check(duel, plays, words), { playedAt: now, waiting: false });
  duel.revision++;
  if (isDone(duel, player) && isDone(duel, rival)) endByScore(duel);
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
export function askRematch(
  duel: Duel,
  player: Player,
  { dealing, wait }: { readonly dealing: Dealing; readonly wait: boolean },
  now: number,
): void {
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
  openMatch(duel, player, wait, now);
}

/** Leaving a match that has begun, with hands still to play, forfeits at once. */
export function leave(duel: Duel, player: Player): void {
  if (player.left) return;
  player.left = true;
  player.wantsRematch = false;
  duel.revision++;
  const rival = rivalOf(duel, player);
  if (!rival || duel.result || player.waiting || isDone(duel, player)) return;
  end(duel, rival, "forfeit");
}

function isDone({ terms }: Duel, { progress }: Player): boolean {
  return progress.finished === terms.hands;
}

function endByScore(duel: Duel): void {
  const best = Math.max(...duel.players.map(({ progress }) => progress.score));
  const leaders = duel.players.filter(({ progress }) => progress.score === best);
  end(duel, leaders.length === 1 ? leaders[0] : undefined, "score");
}

function end(duel: Duel, winner: Player | undefined, by: Result["by"]): void {
  if (winner) winner.wins++;
  duel.result = { winner: winner ? duel.players.indexOf(winner) : null, by };
  duel.revision++;
}
