import type { Cell, ClassRound } from "../../../../formats/api/classes.ts";
import { dateText, t, timeText } from "../../../platform/messages.ts";
import { isLive, stageOf } from "./weeks.ts";

export function weekText(week: string): string {
  return t("Week of {date}", { date: dateText(week, { day: "numeric", month: "long" }) });
}

export function dayText(time: number): string {
  return timeText(time, { weekday: "long", day: "numeric", month: "long" });
}

export function groupText(group: string | null): string {
  return group ?? t("Everyone");
}

export function kindText(activity: ClassRound["activity"]): string {
  return activity === "test" ? t("Test ##a noun") : t("Practice ##of a list");
}

export function pupilsText(count: number): string {
  return t("{count, plural, one {# pupil} other {# pupils}}", { count });
}

export function wordsText(count: number): string {
  return t("{count, plural, one {# word} other {# words}}", { count });
}

export function whenText(round: ClassRound, now: number): string {
  switch (stageOf(round, now)) {
    case "waiting":
      return t("In class, not started");
    case "ahead":
      return t("Opens on {day}", { day: dayText(round.startsAt) });
    case "open":
      return isLive(round) ? t("On now") : t("By {day}", { day: dayText(round.endsAt) });
    case "closed":
      return t("Closed on {day}", { day: dayText(round.endsAt) });
  }
}

export function cellStatusText(cell: Cell | null): string {
  if (!cell) return t("Not done");
  if (!cell.finished) return t("Unfinished");
  return cell.late ? t("Sent late") : t("Finished");
}
