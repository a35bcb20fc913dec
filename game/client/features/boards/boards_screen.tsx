import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { isDailyGame } from "../../../formats/api/daily.ts";
import type { GameId } from "../../../rules/games.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { GameChoice } from "../../games/game_choice.tsx";
import { kindText } from "../../games/kinds.ts";
import { FIRST_GAME } from "../../games/table.ts";
import { hasServer } from "../../platform/http.ts";
import { dateText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { preferences } from "../../platform/preferences.ts";
import { records } from "../../play/records.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { scores } from "./device_board.ts";
import { DeviceTable } from "./device_table.tsx";
import { type Scope, ScopeChoice } from "./scope_choice.tsx";
import { SharedBoard } from "./shared_board.tsx";
import { isUnsent, UnsentRuns } from "./unsent_runs.tsx";

const ROWS = 20;

export function BoardsScreen(): VNode {
  const game = useSignal(FIRST_GAME);
  const chosenScope = useSignal<Scope>("device");
  const scopes: Scope[] = ["device", "week", "all"];
  if (isDailyGame(game.value)) scopes.push("daily");
  const scope = scopes.includes(chosenScope.value) ? chosenScope.value : "week";
  return (
    <Panel title={t("Leaderboards")} class="tall boards" onBack={goBack}>
      <div class="stack">
        <GameChoice game={game} />
        {hasServer() && (
          <ScopeChoice
            options={scopes}
            value={scope}
            onChange={(to) => chosenScope.value = to}
          />
        )}
        {scope === "daily"
          ? <DailyBoards game={game.value} />
          : <Boards game={game.value} scope={scope} />}
      </div>
      {hasServer() && <UnsentRuns runs={records.all.filter(isUnsent)} />}
    </Panel>
  );
}

function Boards(
  { game, scope }: { readonly game: GameId; readonly scope: Exclude<Scope, "daily"> },
): VNode {
  const chosenBoard = useSignal<string | undefined>(undefined);
  const played = scores.value.filter((entry) => scope === "device" && entry.game === game);
  const names = [...new Set([...DIFFICULTIES, ...played.map((entry) => entry.board)])];
  const wanted = chosenBoard.value ?? preferences.value.difficulty;
  const name = names.includes(wanted) ? wanted : "normal";
  const difficulty = DIFFICULTIES.find((known) => known === name) ?? "normal";
  return (
    <>
      <Choice
        bare
        label={t("Board")}
        options={names}
        nameOf={(name) => kindText(game, name)}
        value={name}
        onChange={(name) => chosenBoard.value = name}
      />
      {scope === "device"
        ? <DeviceTable game={game} board={name} rows={ROWS} canRename />
        : (
          <SharedBoard
            board={{ game, difficulty, period: scope, date: null }}
            rows={ROWS}
          />
        )}
    </>
  );
}

function DailyBoards({ game }: { readonly game: GameId }): VNode {
  const daysAgo = useSignal(0);
  const date = addDays(localDate(Date.now()), -daysAgo.value);
  return (
    <>
      <div class="day-choice">
        <Button icon="back" label={t("Day before")} onClick={() => daysAgo.value++} />
        <strong role="status">
          {daysAgo.value === 0 ? t("Today") : dateText(date, { dateStyle: "medium" })}
        </strong>
        <Button
          icon="back"
          label={t("Day after")}
          disabled={daysAgo.value === 0}
          onClick={() => daysAgo.value--}
        />
      </div>
      <SharedBoard
        board={{ game, difficulty: "normal", period: "daily", date }}
        rows={ROWS}
      />
    </>
  );
}
