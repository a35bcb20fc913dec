/** The first attempt at a daily is the one that counts. Until it has ended, it can be taken up again. */
import { useLayoutEffect } from "preact/hooks";
import { addDays } from "../../../formats/api/calendar.ts";
import { isDailyGame } from "../../../formats/api/daily.ts";
import { makeReplay } from "../../../formats/replay.ts";
import { DAILIES, type DailyAttempt } from "../../../formats/saves/online.ts";
import type { Session } from "../../../rules/session.ts";
import { Stored } from "../../platform/stored.ts";
import { marksOf } from "./marks.ts";
import { streakOn } from "./streak.ts";

/** Results are kept for the streak. Their replays are large, and of no use after a few days. */
const REPLAY_DAYS = 3;

const attempts = new Stored(DAILIES);

export function attemptAt(game: string, date: string): DailyAttempt | undefined {
  return attempts.value.find((attempt) => attempt.game === game && attempt.date === date);
}

export function streak(today: string): number {
  return streakOn(today, new Set(attempts.value.flatMap(({ date, result }) => result ? date : [])));
}

/** Saves the session as the first attempt while this shows, if none has ended. */
export function KeptAttempt({ date, session }: { date: string; session: Session }): null {
  useLayoutEffect(() => {
    const keep = (): void => void save(date, session, { replay: makeReplay(session.recording) });
    keep();
    addEventListener("pagehide", keep);
    return () => {
      removeEventListener("pagehide", keep);
      keep();
    };
  }, [session]);
  return null;
}

/** Ends the first attempt with this session as it stands. Returns false if one had ended before. */
export function endAttempt(date: string, session: Session): boolean {
  const { outcome: { score, rankable }, setup: { rules: { game } } } = session;
  return save(date, session, {
    replay: rankable && session.pace === "over" ? makeReplay(session.recording) : "",
    result: { score, marks: isDailyGame(game) ? marksOf(game, session.state) : [] },
  });
}

function save(date: string, { setup }: Session, fields: Partial<DailyAttempt>): boolean {
  const { game } = setup.rules;
  const isThis = (attempt: DailyAttempt): boolean => attempt.game === game && attempt.date === date;
  let isFirst = false;
  attempts.update((all) => {
    isFirst = !all.find(isThis)?.result;
    if (!isFirst) return all;
    const others = all.filter((attempt) => !isThis(attempt))
      .map((old) => old.date < addDays(date, -REPLAY_DAYS) ? { ...old, replay: "" } : old);
    return [...others, { date, game, replay: "", result: null, ...fields }];
  });
  return isFirst;
}
