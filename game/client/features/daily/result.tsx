import type { VNode } from "preact";
import type { DailyGame } from "../../../formats/api/daily.ts";
import { GAMES } from "../../games/table.ts";
import { dateText } from "../../platform/messages.ts";
import { linkTo, Share } from "../../ui/share.tsx";
import { plural } from "../../ui/wording.ts";
import { attemptAt, streak } from "./attempts.ts";

export interface DailyProps {
  readonly game: DailyGame;
  readonly date: string;
}

const MOONS = ["🌑", "🌓", "🌔", "🌕"] as const;

/** The moons of a finished first attempt, and the button that shares them. */
export function DailyResult({ game, date }: DailyProps): VNode | null {
  const result = attemptAt(game, date)?.result;
  if (!result) return null;
  const days = streak(date);
  const text = [
    `Letter Rain: daily ${GAMES[game].name()}, ${dateText(date, { dateStyle: "medium" })}`,
    result.marks.map((mark) => MOONS[mark]).join(""),
    plural(result.score, "point") + (days > 1 ? `, ${days} days in a row` : ""),
    linkTo("daily", game),
  ].join("\n");
  return (
    <div class="row centred">
      <span class="moons" role="img" aria-label={`Marks out of 3: ${result.marks.join(", ")}`}>
        {result.marks.map((mark, index) => <i key={index} data-mark={mark} />)}
      </span>
      <Share label="Share" text={text} />
    </div>
  );
}
