import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, utcDate, weekOf } from "../../../formats/api/calendar.ts";
import { dateText, dayText, t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { attemptAt, type Daily } from "./attempts.ts";

interface CalendarProps {
  /** The chosen daily. */
  readonly daily: Daily;
  readonly today: string;
  onChoose(date: string): void;
}

/** A month of one game's dailies, with a moon for each that was played. */
export function Calendar(props: CalendarProps): VNode {
  const monthsAgo = useSignal(0);
  const month = addMonths(props.today, -monthsAgo.value);
  const weeks = weeksOf(month);
  const name = dateText(month, { month: "long", year: "numeric" });
  const dayCell = (date: string) => (
    <td key={date}>{addMonths(date, 0) === month && <Day {...props} date={date} />}</td>
  );
  return (
    <div class="calendar">
      <div class="day-choice">
        <Button icon="back" label={t("Month before")} onClick={() => monthsAgo.value++} />
        <strong role="status">{name}</strong>
        <Button
          icon="back"
          label={t("Month after")}
          disabled={monthsAgo.value === 0}
          onClick={() => monthsAgo.value--}
        />
      </div>
      <table aria-label={name}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col" abbr={dateText(date, { weekday: "long" })}>
                {dateText(date, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{weeks.map((week) => <tr key={week[0]}>{week.map(dayCell)}</tr>)}</tbody>
      </table>
    </div>
  );
}

function Day({ daily, date, today, onChoose }: CalendarProps & { readonly date: string }): VNode {
  const result = attemptAt({ ...daily, date })?.result;
  const marks = result?.marks ?? [];
  const mean = marks.reduce((sum, one) => sum + one, 0) / (marks.length || 1);
  const mark = mean < 0.75 ? Math.round(2 * mean) / 2 : Math.round(mean);
  const day = dayText(date);
  return (
    <button
      type="button"
      class="moons"
      disabled={date > today}
      aria-current={date === today ? "date" : undefined}
      aria-pressed={date === daily.date}
      aria-label={result
        ? t("{day}: {score, plural, one {# point} other {# points}}", { day, score: result.score })
        : day}
      onClick={() => onChoose(date)}
    >
      {result && <i data-mark={mark} />}
      <span>{Number(date.slice(8))}</span>
    </button>
  );
}

/** The first day of the month that is `months` after that of `date`. */
export function addMonths(date: string, months: number): string {
  const day = new Date(date);
  return utcDate(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months));
}

/** The weeks that hold the month of `date`, Monday to Sunday. */
export function weeksOf(date: string): string[][] {
  const weeks = [];
  for (let day = weekOf(addMonths(date, 0)); day < addMonths(date, 1); day = addDays(day, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, index) => addDays(day, index)));
  }
  return weeks;
}
