/**
 * A duel, and all that can happen to it. Nothing here knows of HTTP or storage, and time is an
 * argument. Time alone never ends a match: only a player does.
 */
import {
  duelSetup,
  newestVersions,
  playsByHand,
  sessionAfter,
} from "../../formats/api/duel_plays.ts";
import {
  type Dealing,
  type Progress,
  type Result,
  STALL_SECONDS,
  takesPlays,
  type Terms,
  type Versions,
} from "../../formats/api/duels.ts";
import { ApiError } from "../../formats/api/protocol.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { IllegalRunError } from "../../rules/playback.ts";
import { unusedName } from "../names/twins.ts";
import { randomSeed } from "../secrets.ts";

/** Two players whose requests come within this long of each other are both there. */
const TOGETHER_MS = 30_000;

/** A visit keeps a duel from expiring, and is stored no more often than this. */
const VISIT_STEP_MS = 10 * 60_000;

export interface Player {
  readonly name: string;
  /** The hash of the secret that the player's device made. */
  readonly key: string;
  /** If absent, the player takes whatever the server deals. */
  readonly newest?: Versions;
  /** Plays, hand by hand. */
  hands: string[][];
  progress: Progress;
  wins: number;
  wantsRematch: boolean;
  left: boolean;
  seenAt: number;
  /** The match has not begun for this player. */
  waiting?: boolean;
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

export function createDuel(code: string, terms: Terms, host: Identity, now: number): Duel {
  const players = [newPlayer(host, now)];
  return { code, terms, dealing: newDealing(terms), revision: 1, match: 1, players, result: null };
}

function newDealing({ language }: Terms): Dealing {
  return { seed: randomSeed(), ...newestVersions(language) };
}

function newPlayer(identity: Identity, now: number): Player {
  return { ...identity, ...newSide(), wins: 0, left: false, seenAt: now };
}

function newSide(): Pick<Player, "hands" | "progress" | "wantsRematch"> {
  const progress = { finished: 0, score: 0, words: 0, lettersUsed: 0 };
  return { hands: [], progress, wantsRematch: false };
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
export function join(duel: Duel, guest: Identity, family: boolean, now: number): void {
  if (duel.players.some(({ key }) => key === guest.key)) return;
  checkOpen(duel);
  const name = unusedName(guest.name, duel.players.map(({ name }) => name));
  const player = newPlayer({ ...guest, name }, now);
  duel.players.push(player);
  duel.terms = { ...duel.terms, family: duel.terms.family || family };
  openMatch(duel, player, now);
}

/** Deals a match that waits for both players, as the rival of `player` may have gone by now. */
function openMatch(duel: Duel, player: Player, now: number): void {
  for (const each of duel.players) {
    each.waiting = true;
    // The rules and words must be ones that both players have.
    const { rulesVersion, edition } = each.newest ?? duel.dealing;
    duel.dealing = {
      ...duel.dealing,
      rulesVersion: Math.min(duel.dealing.rulesVersion, rulesVersion),
      edition: Math.min(duel.dealing.edition, edition),
    };
  }
  duel.knock = { by: duel.players.indexOf(player), at: now };
  duel.revision++;
}

/** Notes that `player` is here. */
export function visit(duel: Duel, player: Player, now: number): void {
  if (now - player.seenAt >= VISIT_STEP_MS) player.seenAt = now;
  if (player.waiting && !duel.players.some(({ left }) => left)) showUp(duel, player, now);
}

/**
 * Begins the match if the rival showed up a moment ago. Otherwise it records that `player` has, as
 * a new revision: if the rival's page is open, its next request then begins the match.
 */
function showUp(duel: Duel, player: Player, now: number): void {
  const by = duel.players.indexOf(player);
  const isAnswer = duel.knock && duel.knock.by !== by && now - duel.knock.at < TOGETHER_MS;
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

/** From when `player`, who has finished, may end a match that the rival is not playing. */
export function stallTime(duel: Duel, player: Player): number | undefined {
  const rival = rivalOf(duel, player);
  if (!rival || rival.waiting || duel.result || !isDone(duel, player)) return undefined;
  return Math.max(player.playedAt ?? 0, rival.playedAt ?? 0) + STALL_SECONDS * 1000;
}

/** Ends a stalled match on the totals as they stand. */
export function endStalled(duel: Duel, player: Player, now: number): void {
  if (duel.result) return;
  if (now < (stallTime(duel, player) ?? Infinity)) {
    throw new ApiError("out-of-step", "This match cannot be ended yet.");
  }
  endOnTotals(duel);
}

/**
 * Takes all of a player's plays so far. Those it has already are harmless; none can be undone.
 * Plays that were made offline still count after the rival has ended the match.
 */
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
  if (!rival || !takesPlays(duel)) throw new ApiError("out-of-step", "This match is not in play.");

  Object.assign(player, check(duel, plays, words), { playedAt: now, waiting: false });
  duel.revision++;
  if (duel.result || (isDone(duel, player) && isDone(duel, rival))) endOnTotals(duel);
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
    const current = inPlay ? hands.at(-1) ?? [] : [];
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

/** Once both have asked, the next match begins, with new letters. */
export function askRematch(duel: Duel, player: Player, now: number): void {
  if (!duel.result) throw new ApiError("out-of-step", "This match is not over yet.");
  if (duel.players.some(({ left }) => left)) {
    throw new ApiError("out-of-step", "A player has left this duel.");
  }
  if (player.wantsRematch) return;
  player.wantsRematch = true;
  duel.revision++;
  if (!duel.players.every(({ wantsRematch }) => wantsRematch)) return;
  Object.assign(duel, { match: duel.match + 1, dealing: newDealing(duel.terms), result: null });
  for (const each of duel.players) Object.assign(each, newSide());
  openMatch(duel, player, now);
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

function endOnTotals(duel: Duel): void {
  const best = Math.max(...duel.players.map(({ progress }) => progress.score));
  const leaders = duel.players.filter(({ progress }) => progress.score === best);
  const by = duel.players.every((player) => isDone(duel, player)) ? "score" : "ended";
  end(duel, leaders.length === 1 ? leaders[0] : undefined, by);
}

/** Gives the match its result, in place of any that it had. */
function end(duel: Duel, winner: Player | undefined, by: Result["by"]): void {
  const formerWinner = duel.players.find((_, place) => place === duel.result?.winner);
  if (formerWinner) formerWinner.wins--;
  if (winner) winner.wins++;
  duel.result = { winner: winner ? duel.players.indexOf(winner) : null, by };
  duel.revision++;
}
