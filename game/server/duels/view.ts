import type { DuelView, Result, SideView } from "../../formats/api/duels.ts";
import { type Duel, type Player, rivalOf, stallTime } from "./duel.ts";

/** All that ever leaves the server about a duel in play. */
export function viewFor(duel: Duel, player: Player, now: number): DuelView {
  const { code, revision, match, terms } = duel;
  const rival = rivalOf(duel, player);
  const bothFinished = Math.min(player.progress.finished, rival?.progress.finished ?? 0);
  return {
    code,
    revision,
    match,
    terms,
    dealing: rival ? duel.dealing : null,
    you: sideOf(player, player.hands.length),
    rival: rival ? sideOf(rival, bothFinished) : null,
    endIn: secondsUntil(stallTime(duel, player), now),
    result: resultFor(duel, player),
  };
}

function secondsUntil(time: number | undefined, now: number): number | null {
  return time === undefined ? null : Math.max(0, Math.ceil((time - now) / 1000));
}

function sideOf(player: Player, handsShown: number): SideView {
  const { name, progress, wins, wantsRematch, left, waiting = false } = player;
  const plays = player.hands.slice(0, handsShown).flat();
  return { name, progress, plays, wins, wantsRematch, left, waiting };
}

function resultFor({ result, players }: Duel, player: Player): Result | null {
  if (!result) return null;
  if (result.winner === null) return { winner: null, by: result.by };
  return { winner: players[result.winner] === player ? "you" : "rival", by: result.by };
}
