import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { DAILY_GAMES, isDailyGame } from "../../../formats/api/daily.ts";
import { dailyId } from "../../../formats/saves/dailies.ts";
import { GameArt } from "../../games/game_art.tsx";
import { GAMES } from "../../games/table.ts";
import { dateText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { comesFrom, dailyDateOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { LanguageField } from "../../ui/controls/language_field.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { attemptAt, type Daily, playedDays } from "./attempts.ts";
import { Calendar } from "./calendar.tsx";
import { DailyResult } from "./result.tsx";
import { bestStreak, streakOn } from "./streak.ts";

interface DailyScreenProps {
  /** What to open at. By default, the game of the daily last played, in the player's language. */
  readonly first: { readonly game?: string; readonly language?: string };
  /** The day's leaders, and the name box for a first attempt that has none. */
  readonly Board: FunctionComponent<Daily>;
  onPlay(daily: Daily): void;
}

export function DailyScreen({ first, Board, onPlay }: DailyScreenProps): VNode {
  const wanted = first.game ??
    records.all.find((run) => comesFrom(run, "daily", "practice"))?.game ?? "";
  const game = useSignal(isDailyGame(wanted) ? wanted : DAILY_GAMES[0]);
  const language = useSignal(first.language ?? wordLanguage.value);
  // Today is not kept as a date, so that the screen moves on at midnight.
  const pastDay = useSignal<string | undefined>(undefined);
  const now = useMinute();
  const today = localDate(now);
  const daily = { game: game.value, language: language.value, date: pastDay.value ?? today };
  const result = attemptAt(daily)?.result;
  const isBegun = (date: string) => records.get(dailyId({ ...daily, date }))?.stage === "playing";
  const unfinished = new Set(records.waiting.flatMap((run) => dailyDateOf(run) ?? []));
  const isPractice = !isBegun(daily.date) && (Boolean(result) || daily.date !== today);
  const played = playedDays();
  return (
    <Panel
      title={t("Daily")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          <LanguageField bare value={language.value} onChange={(code) => language.value = code} />
          <Button primary icon={isPractice ? "again" : "play"} onClick={() => onPlay(daily)}>
            {isPractice ? t("Practise") : isBegun(daily.date) ? t("Continue") : t("Play")}
          </Button>
        </>
      }
    >
      <Choice
        bare
        label={t("Game")}
        options={DAILY_GAMES}
        nameOf={(id) => GAMES[id].name()}
        value={game.value}
        onChange={(id) => game.value = id}
      />
      <div class="columns">
        <div class="stack centred">
          <h2>{dateText(daily.date, { dateStyle: "full" })}</h2>
          <div class="figures">
            {result
              ? <Value class="large" label={t("Score")}>{result.score}</Value>
              : <GameArt game={daily.game} />}
            <Value label={t("Streak")}>{streakOn(today, played)}</Value>
            <Value label={t("Best streak")}>{bestStreak(played)}</Value>
          </div>
          <DailyResult key={dailyId(daily)} {...daily} />
          <p class="hint">
            {daily.date !== today
              ? isPractice && t("A past daily can be played, unranked.")
              : result
              ? nextDailyText(now)
              : t("Everyone gets the same letters today, on Normal. Your first attempt counts.")}
          </p>
          {[...unfinished].filter((date) => date !== daily.date && isBegun(date)).map((date) => (
            <Button key={date} icon="play" onClick={() => onPlay({ ...daily, date })}>
              {t("Finish the daily of {date}", { date: dateText(date, { dateStyle: "medium" }) })}
            </Button>
          ))}
          {hasServer() && <Board key={dailyId(daily)} {...daily} />}
        </div>
        <Calendar
          daily={daily}
          today={today}
          onChoose={(date) => pastDay.value = date === today ? undefined : date}
        />
      </div>
    </Panel>
  );
}

/** The time, to the minute. It is looked at every second, as a sleeping device's timers fall behind. */
function useMinute(): number {
  const thisMinute = (): number => Date.now() - Date.now() % 60_000;
  const minute = useSignal(thisMinute());
  useLayoutEffect(() => {
    const timer = setInterval(() => minute.value = thisMinute(), 1000);
    return () => clearInterval(timer);
  }, []);
  return minute.value;
}

function nextDailyText(now: number): string {
  // With no zone, the time is read as local.
  const left = Math.ceil((Date.parse(`${addDays(localDate(now), 1)}T00:00`) - now) / 60_000);
  return t("The next daily comes in {hours, plural, =0 {} other {# h }}{minutes} min.", {
    hours: Math.floor(left / 60),
    minutes: left % 60,
  });
}
