import type { VNode } from "preact";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { GAMES } from "../../games/table.ts";
import { dateText, numberText, t } from "../../platform/messages.ts";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { pointsText } from "../../ui/wording.ts";
import { attemptAt, type Daily, streakOn } from "./attempts.ts";
import { useMinute } from "./use_minute.ts";

const MOONS: Readonly<Record<number, string>> = { 0: "🌑", 0.5: "🌒", 1: "🌓", 2: "🌔", 3: "🌕" };

/** A finished first attempt: its score and moons, the streak, and the time to the next daily. */
export function DailyResult(daily: Daily): VNode | null {
  const now = useMinute();
  const today = localDate(now);
  const result = attemptAt(daily)?.result;
  if (!result) return null;
  return (
    <>
      <div class="figures">
        <Value class="large" label={t("Score")}>{result.score}</Value>
        <Value label={t("Streak")}>{streakOn(today)}</Value>
      </div>
      <p
        class="moons"
        role="img"
        aria-label={t("Marks out of 3: {marks}", {
          marks: result.marks.map(numberText).join("; "),
        })}
      >
        {result.marks.map((mark, index) => <i key={index} data-mark={mark} />)}
      </p>
      {daily.date === today && <p class="hint">{nextDailyText(now)}</p>}
    </>
  );
}

/** Shares a finished first attempt, in words that give away no letter. */
export function DailyShare(daily: Daily): VNode | null {
  const { game, date, language } = daily;
  const result = attemptAt(daily)?.result;
  if (!result) return null;
  const days = streakOn(date);
  const text = [
    t("Letter Rain: daily {game}, {date}", {
      game: GAMES[game].name(),
      date: dateText(date, { dateStyle: "medium" }),
    }),
    result.marks.map((mark) => MOONS[mark]).join(""),
    pointsText(result.score) + (days > 1 ? `, ${t("{days, number} days in a row", { days })}` : ""),
    linkTo("daily", `${game}&language=${language}`),
  ].join("\n");
  return (
    <div class="main-action">
      <Share primary label={t("Share")} text={text} />
    </div>
  );
}

function nextDailyText(now: number): string {
  // With no zone, the time is read as local.
  const left = Math.ceil((Date.parse(`${addDays(localDate(now), 1)}T00:00`) - now) / 60_000);
  return t("The next daily comes in {hours, plural, =0 {} other {# h }}{minutes} min.", {
    hours: Math.floor(left / 60),
    minutes: left % 60,
  });
}
