import type { VNode } from "preact";
import { GAMES } from "../../games/table.ts";
import { dateText, t } from "../../platform/messages.ts";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { pointsText } from "../../ui/wording.ts";
import { attemptAt, type Daily, playedDays } from "./attempts.ts";
import { streakOn } from "./streak.ts";

const MOONS = ["🌑", "🌓", "🌔", "🌕"] as const;

/** The moons of a finished first attempt, and the button that shares them. */
export function DailyResult(daily: Daily): VNode | null {
  const { game, date, language } = daily;
  const result = attemptAt(daily)?.result;
  if (!result) return null;
  const days = streakOn(date, playedDays());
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
    <div class="row centred">
      <span
        class="moons"
        role="img"
        aria-label={t("Marks out of 3: {marks}", { marks: result.marks.join(", ") })}
      >
        {result.marks.map((mark, index) => <i key={index} data-mark={mark} />)}
      </span>
      <Share label={t("Share")} text={text} />
    </div>
  );
}
