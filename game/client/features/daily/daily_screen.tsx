import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { DAILY_GAMES, type DailyGame, isDailyGame } from "../../../formats/api/daily.ts";
import { startDaily } from "../../app/start.tsx";
import { GameArt } from "../../games/game_art.tsx";
import { GAMES } from "../../games/table.ts";
import { hasServer } from "../../platform/http.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Value } from "../../ui/value.tsx";
import { EntryForm } from "../boards/entry_form.tsx";
import { deliveryOf, enter } from "../boards/outbox.ts";
import { bestOwnEntry } from "../boards/own_entries.ts";
import { SharedBoard } from "../boards/shared_board.tsx";
import { attemptAt, streak } from "./attempts.ts";
import { type DailyProps, DailyResult, dateInWords } from "./result.tsx";

const chosen = signal<DailyGame>("rain");

export function openDaily(game = "", show = openScreen): void {
  if (isDailyGame(game)) chosen.value = game;
  show(<DailyScreen />);
}

function DailyScreen(): VNode {
  const now = useMinute();
  const date = localDate(now);
  const game = chosen.value;
  const attempt = attemptAt(game, date);
  const result = attempt?.result;
  return (
    <Panel
      title="Daily"
      class={hasServer ? "wide" : ""}
      onBack={goBack}
      actions={
        <Button
          primary
          icon={result ? "again" : "play"}
          onClick={() => startDaily(game, date)}
        >
          {result ? "Practise" : attempt ? "Continue" : "Play"}
        </Button>
      }
    >
      <Choice
        bare
        label="Game"
        options={DAILY_GAMES}
        nameOf={(id) => GAMES[id].name}
        value={game}
        onChange={(id) => chosen.value = id}
      />
      <div class="columns">
        <div class="stack centred">
          <h2>{dateInWords(date)}</h2>
          {!result && <GameArt game={game} />}
          <div class="figures">
            {result && <Value class="large" label="Score">{result.score}</Value>}
            <Value label="Streak">{streak(date)}</Value>
          </div>
          <DailyResult key={game} game={game} date={date} />
          <p class="hint">
            {result
              ? `The next daily comes in ${timeToMidnight(now)}.`
              : "Everyone gets the same letters today, on Normal. Your first attempt counts."}
          </p>
        </div>
        {hasServer && <DailyBoard key={game} game={game} date={date} />}
      </div>
    </Panel>
  );
}

/** Today's leaders, and the name box if the first attempt was left without a name. */
function DailyBoard({ game, date }: DailyProps): VNode {
  const board = { game, difficulty: "normal", period: "daily", date } as const;
  const attempt = attemptAt(game, date);
  const replay = attempt?.result && attempt.replay;
  return (
    <div class="stack">
      <h2>Today’s leaders</h2>
      {replay && (deliveryOf(replay) || !bestOwnEntry(board)) && (
        <EntryForm
          replay={replay}
          onName={(name) => enter({ name, replay, daily: date })}
        />
      )}
      <SharedBoard board={board} rows={5} />
    </div>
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

function timeToMidnight(now: number): string {
  // With no zone, the time is read as local.
  const minutes = Math.ceil((Date.parse(`${addDays(localDate(now), 1)}T00:00`) - now) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
