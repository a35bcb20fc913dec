import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { isDailyGame } from "../../../formats/api/daily.ts";
import type { GameId } from "../../../rules/games.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { GameChoice } from "../../games/game_choice.tsx";
import { hasServer } from "../../platform/http.ts";
import { goBack } from "../../platform/navigation.ts";
import { preferences } from "../../platform/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { dateInWords } from "../daily/result.tsx";
import { scores } from "./device_board.ts";
import { DeviceTable } from "./device_table.tsx";
import { type Scope, ScopeChoice } from "./scope_choice.tsx";
import { SharedBoard } from "./shared_board.tsx";
import { UnsentRuns } from "./unsent_runs.tsx";

const ROWS = 20;

// The choices outlive the screen, so that they are still there after watching a replay.
const game = signal<GameId>("rain");
const chosenScope = signal<Scope>("device");
const chosenBoard = signal<string | undefined>(undefined);
const daysAgo = signal(0);

export function BoardsScreen(): VNode {
  const scopes: Scope[] = ["device", "week", "all"];
  if (isDailyGame(game.value)) scopes.push("daily");
  const scope = scopes.includes(chosenScope.value) ? chosenScope.value : "week";
  return (
    <Panel title="Leaderboards" class="tall boards" onBack={goBack}>
      <div class="stack">
        <GameChoice game={game} />
        {hasServer && (
          <ScopeChoice
            options={scopes}
            value={scope}
            onChange={(to) => chosenScope.value = to}
          />
        )}
        {scope === "daily" ? <DailyBoards /> : <Boards scope={scope} />}
      </div>
      {hasServer && <UnsentRuns />}
    </Panel>
  );
}

function Boards({ scope }: { readonly scope: Exclude<Scope, "daily"> }): VNode {
  const played = scores.value.filter((entry) => scope === "device" && entry.game === game.value);
  const names = [...new Set([...DIFFICULTIES, ...played.map((entry) => entry.board)])];
  const wanted = chosenBoard.value ?? preferences.value.difficulty;
  const name = names.includes(wanted) ? wanted : "normal";
  const difficulty = DIFFICULTIES.find((known) => known === name) ?? "normal";
  return (
    <>
      <Choice
        bare
        label="Board"
        options={names}
        value={name}
        onChange={(name) => chosenBoard.value = name}
      />
      {scope === "device"
        ? <DeviceTable game={game.value} board={name} rows={ROWS} />
        : (
          <SharedBoard
            board={{ game: game.value, difficulty, period: scope, date: null }}
            rows={ROWS}
          />
        )}
    </>
  );
}

function DailyBoards(): VNode {
  const date = addDays(localDate(Date.now()), -daysAgo.value);
  return (
    <>
      <div class="day-choice">
        <Button icon="back" label="Day before" onClick={() => daysAgo.value++} />
        <strong role="status">{daysAgo.value === 0 ? "Today" : dateInWords(date, "medium")}</strong>
        <Button
          icon="back"
          label="Day after"
          disabled={daysAgo.value === 0}
          onClick={() => daysAgo.value--}
        />
      </div>
      <SharedBoard
        board={{ game: game.value, difficulty: "normal", period: "daily", date }}
        rows={ROWS}
      />
    </>
  );
}
