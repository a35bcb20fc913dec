/** What the players of a party or a table made of the same letters. */
import { addDays } from "../../../formats/api/calendar.ts";
import { DAILY_GAMES } from "../../../formats/api/daily.ts";
import {
  dailyRound,
  type Match,
  type Reveal,
  type TableWeek,
} from "../../../formats/api/parties.ts";
import { bestWord, totalPoints } from "../../../rules/rules.ts";
import { present, type RoomState, type Seat } from "../room.ts";
import type { Rooms } from "../rooms.ts";
import { type Round, roundOf } from "../rounds.ts";
import { allSheets, type Sheet } from "../sheets.ts";
import { storedRun, summaryOf } from "../stored_runs.ts";
import { revisionOf } from "../view.ts";

/** Every player asks for it at the same moment, so it is worked out once. */
export function revealOf(rooms: Rooms, state: RoomState, round: Round): Promise<Reveal> {
  const { room, seats } = state;
  return rooms.memo(room.code, `reveal ${round.id}`, revisionOf(state), async () => {
    const found = await Promise.all(seats.map(async (seat) => {
      const run = await storedRun(rooms, { room, seat }, { round: round.id });
      return run ? [{ seat, ...await summaryOf(rooms, room, run) }] : [];
    }));
    const played = found.flat();
    const finders = Map.groupBy(
      played.flatMap(({ words }) => [...new Set(words.map(({ word }) => word))]),
      (word) => word,
    );
    // At a table, the day's first player has nobody to differ from yet.
    const hasRivals = room.use === "party" || played.length > 1;
    const runs = played.map(({ seat: { id, name }, score, words: scored }) => {
      const words = scored.map((word) => ({
        ...word,
        isUnique: hasRivals && finders.get(word.word)?.length === 1,
      }));
      const bonus = room.use === "party"
        ? totalPoints(words.filter(({ isUnique }) => isUnique))
        : 0;
      return { id, name, score, bonus, words };
    });
    runs.sort((a, b) => b.score + b.bonus - a.score - a.bonus);
    return { round: round.id, terms: round.terms, runs };
  });
}

export async function matchOf(rooms: Rooms, state: RoomState, now: number): Promise<Match> {
  const { room } = state;
  const rounds: Reveal[] = [];
  const lastOver = now >= room.endsAt ? room.round : room.round - 1;
  for (let id = room.match?.from ?? 1; id <= lastOver; id++) {
    rounds.push(await revealOf(rooms, state, await roundOf(rooms, room, id)));
  }
  const rows = state.seats.flatMap(({ id, name, gone }) => {
    const own = rounds.flatMap(({ runs }) => runs.filter((run) => run.id === id));
    if (gone && own.length === 0) return [];
    const best = bestWord(own.flatMap(({ words }) => words));
    const total = own.reduce((sum, { score, bonus }) => sum + score + bonus, 0);
    return [{ id, name, total, bestWord: best ? { word: best.word, points: best.points } : null }];
  }).sort((a, b) => b.total - a.total);
  const placeOf = (total: number): number => 1 + rows.findIndex((row) => row.total === total);
  return { rounds, rows: rows.map((row) => ({ ...row, place: placeOf(row.total) })) };
}

/** Whether a member, with this sheet, may see what the others made of a daily. */
export function maySee(round: Round, own: Sheet | undefined, now: number): boolean {
  return own?.has(round.id) || now >= round.endsAt;
}

export async function weekAtTable(
  rooms: Rooms,
  state: RoomState,
  you: Seat | undefined,
  week: string,
): Promise<TableWeek> {
  const { room } = state;
  const sheets = await allSheets(rooms, room);
  const dates = Array.from({ length: 7 }, (_, day) => addDays(week, day));
  const rounds = await Promise.all(
    dates.flatMap((date) =>
      DAILY_GAMES.map((game) => roundOf(rooms, room, dailyRound(game, date)))
    ),
  );
  const members = present(state).map(({ id, name }) => {
    const scores: Record<number, number | null> = {};
    for (const round of rounds) {
      const cell = sheets.get(id)?.get(round.id);
      const isShown = maySee(round, you && sheets.get(you.id), rooms.services.now());
      if (cell) scores[round.id] = isShown ? cell.score : null;
    }
    const total = Object.values(scores).reduce<number>((sum, score) => sum + (score ?? 0), 0);
    return { id, name, total, scores };
  });
  return { week, members: members.sort((a, b) => b.total - a.total) };
}
