import { addDays, utcDate, weekOf } from "../../../formats/api/calendar.ts";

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
