import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { localDate } from "../../../formats/api/calendar.ts";
import { isDailyGame } from "../../../formats/api/daily.ts";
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
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { attemptAt, bestStreak, type Daily, streakOn, TODAYS_GAMES } from "./attempts.ts";
import { Calendar } from "./calendar.tsx";
import { DailyResult, DailyShare } from "./result.tsx";
import { useMinute } from "./use_minute.ts";

interface DailyScreenProps {
  /** What to open at. By default, a daily that is in play or else Hand, in the player's language. */
  readonly first: { readonly game?: string; readonly language?: string };
  /** The day's leaders, and the name box for a first attempt that has none. */
  readonly Board: FunctionComponent<Daily>;
  onPlay(daily: Daily): void;
  /** Opens the family's table, if this device sits at one. */
  onTable?(): void;
}

export function DailyScreen({ first, Board, onPlay, onTable }: DailyScreenProps): VNode {
  const wanted = first.game ?? records.waiting.find((run) => comesFrom(run, "daily"))?.game ?? "";
  const game = useSignal(isDailyGame(wanted) ? wanted : TODAYS_GAMES[0]);
  const language = first.language ?? wordLanguage.value;
  // Today is not kept as a date, so that the screen moves on at midnight.
  const pastDay = useSignal<string | undefined>(undefined);
  const showsCalendar = useSignal(false);
  const today = localDate(useMinute());
  const daily = { game: game.value, language, date: pastDay.value ?? today };
  const result = attemptAt(daily)?.result;
  const isBegun = (date: string) => records.get(dailyId({ ...daily, date }))?.stage === "playing";
  const unfinished = new Set(records.waiting.flatMap((run) => dailyDateOf(run) ?? []));
  const isPractice = !isBegun(daily.date) && (Boolean(result) || daily.date !== today);
  const streak = streakOn(today);
  return (
    <Panel
      title={t("Today")}
      look="paper"
      class="today"
      onBack={goBack}
      actions={
        <>
          <DailyShare key={dailyId(daily)} {...daily} />
          <div class={result ? "row" : "main-action"}>
            <Button
              primary={!result}
              icon={isPractice ? "again" : "play"}
              onClick={() => onPlay(daily)}
            >
              {isPractice ? t("Practise") : isBegun(daily.date) ? t("Continue") : t("Play")}
            </Button>
          </div>
        </>
      }
    >
      <h2 class="centred">{dateText(daily.date, { dateStyle: "full" })}</h2>
      <Choice
        bare
        label={t("Game")}
        options={TODAYS_GAMES}
        nameOf={(id) => GAMES[id].name()}
        value={game.value}
        onChange={(id) => game.value = id}
      />
      <div class="stack centred">
        {result
          ? <BestWord word={records.get(dailyId(daily))?.bestWord} language={language} />
          : (
            <div class="figures">
              <GameArt game={daily.game} />
              {streak > 0 && <Value label={t("Streak")}>{streak}</Value>}
            </div>
          )}
        <DailyResult {...daily} />
        {!result && (
          <p>
            {isPractice
              ? t("A past daily is practice.")
              : t("The same letters for everyone. Your first attempt counts.")}
          </p>
        )}
        <LanguageNote language={language} />
        {[...unfinished].filter((date) => date !== daily.date && isBegun(date)).map((date) => (
          <Button
            key={date}
            icon="play"
            onClick={() => onPlay({ ...daily, date })}
          >
            {t("Finish the daily of {date}", { date: dateText(date, { dateStyle: "medium" }) })}
          </Button>
        ))}
        {onTable && <Button icon="people" onClick={onTable}>{t("Family table")}</Button>}
        {hasServer() && <Board key={dailyId(daily)} {...daily} />}
        <details onToggle={(event) => showsCalendar.value = event.currentTarget.open}>
          <summary>{t("Past days")}</summary>
          {showsCalendar.value && (
            <>
              <Calendar
                daily={daily}
                today={today}
                onChoose={(date) => pastDay.value = date === today ? undefined : date}
              />
              <Value label={t("Best streak")}>{bestStreak()}</Value>
            </>
          )}
        </details>
      </div>
    </Panel>
  );
}
