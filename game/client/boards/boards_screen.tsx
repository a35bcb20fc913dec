import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { boardOf } from "../../formats/saves/scores.ts";
import { type GameId } from "../../rules/games.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { goBack } from "../navigation.ts";
import { preferences } from "../preferences.ts";
import { GameChoice } from "../screens/game_choice.tsx";
import { Choice } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { BoardTable } from "./board_table.tsx";
import { scores } from "./device_board.ts";

export function BoardsScreen(): VNode {
  const game = useSignal<GameId>("rain");
  const chosen = useSignal<string>(preferences.value.difficulty);
  const played = scores.value.filter((entry) => entry.game === game.value);
  const boards = [...new Set([...DIFFICULTIES, ...played.map((entry) => entry.board)])];
  const board = boards.includes(chosen.value) ? chosen.value : "normal";
  return (
    <Panel title="Leaderboards" class="tall" onBack={goBack}>
      <GameChoice game={game} />
      <Choice
        bare
        label="Board"
        options={boards}
        value={board}
        onChange={(name) => chosen.value = name}
      />
      <BoardTable entries={boardOf(scores.value, game.value, board)} rows={20} />
    </Panel>
  );
}
