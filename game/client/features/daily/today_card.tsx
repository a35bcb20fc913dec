import type { VNode } from "preact";
import { localDate } from "../../../formats/api/calendar.ts";
import { GAMES } from "../../games/table.ts";
import { dateText, t } from "../../platform/messages.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { attemptAt, streakOn, TODAYS_GAMES } from "./attempts.ts";
import { useMinute } from "./use_minute.ts";

/** The title's way to the dailies: the date, the streak, and which of the three are done. */
export function TodayCard({ onOpen }: { onOpen(): void }): VNode {
  const date = localDate(useMinute());
  const days = streakOn(date);
  const language = wordLanguage.value;
  const done = TODAYS_GAMES.filter((game) => attemptAt({ game, date, language })?.result);
  return (
    <Button class="today-card" onClick={onOpen}>
      <strong>{t("Today")}</strong>{" "}
      <span class="leaf">
        <small>{dateText(date, { month: "short" })}</small> {Number(date.slice(8))}
      </span>{" "}
      <span class="streak">
        {days > 0 ? t("{days, number}-day streak", { days }) : dateText(date, { weekday: "long" })}
      </span>{" "}
      <span class="unseen">{t("{count, number} of 3 done", { count: done.length })}</span>
      <span class="done" aria-hidden="true">
        {TODAYS_GAMES.map((game) => (
          <span key={game} class={done.includes(game) ? "is-done" : undefined}>
            {done.includes(game) && <Icon name="check" />}
            {GAMES[game].name()}
          </span>
        ))}
      </span>
    </Button>
  );
}
