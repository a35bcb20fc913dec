import { useSignal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { DAILY_GAMES, type DailyGame, isDailyGame } from "../../../formats/api/daily.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { GameArt } from "../../games/game_art.tsx";
import { GAMES } from "../../games/table.ts";
import { hasServer } from "../../platform/http.ts";
import { dateText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { dailyDateOf } from "../../play/origin.ts";
import { records } from "../../play/records.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Value } from "../../ui/value.tsx";
import { attemptAt, dailyRunId, streak } from "./attempts.ts";
import { type DailyProps, DailyResult } from "./result.tsx";

interface DailyScreenProps {
  /** The game to open at. By default, that of the daily last played. */
  readonly first?: string;
  /** The day's leaders, and the name box for a first attempt that has none. */
  readonly Board: FunctionComponent<DailyProps & { readonly record?: RunRecord }>;
  onPlay(game: DailyGame, date: string): void;
}

export function DailyScreen({ first, Board, onPlay }: DailyScreenProps): VNode {
  const wanted = first ?? records.all.find(({ origin }) => "date" in origin)?.game ?? "";
  const chosen = useSignal(isDailyGame(wanted) ? wanted : DAILY_GAMES[0]);
  const now = useMinute();
  const date = localDate(now);
  const game = chosen.value;
  const record = records.get(dailyRunId(game, date));
  const result = attemptAt(game, date)?.result;
  const unfinished = records.waiting.filter((other) => other.game === game && other !== record)
    .flatMap(({ origin }) => dailyDateOf(origin) ?? []);
  return (
    <Panel
      title={t("Daily")}
      class={hasServer() ? "wide" : ""}
      onBack={goBack}
      actions={
        <Button primary icon={result ? "again" : "play"} onClick={() => onPlay(game, date)}>
          {result ? t("Practise") : record ? t("Continue") : t("Play")}
        </Button>
      }
    >
      <Choice
        bare
        label={t("Game")}
        options={DAILY_GAMES}
        nameOf={(id) => GAMES[id].name()}
        value={game}
        onChange={(id) => chosen.value = id}
      />
      <div class="columns">
        <div class="stack centred">
          <h2>{dateText(date, { dateStyle: "full" })}</h2>
          {!result && <GameArt game={game} />}
          <div class="figures">
            {result && <Value class="large" label={t("Score")}>{result.score}</Value>}
            <Value label={t("Streak")}>{streak(date)}</Value>
          </div>
          <DailyResult key={game} game={game} date={date} />
          <p class="hint">
            {result
              ? nextDailyText(now)
              : t("Everyone gets the same letters today, on Normal. Your first attempt counts.")}
          </p>
          {unfinished.map((day) => (
            <Button key={day} icon="play" onClick={() => onPlay(game, day)}>
              {t("Finish the daily of {date}", { date: dateText(day, { dateStyle: "medium" }) })}
            </Button>
          ))}
        </div>
        {hasServer() && <Board key={game} game={game} date={date} record={record} />}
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
