import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, localDate } from "../../../formats/api/calendar.ts";
import { type DailyGame, dailySetup, isDailyGame } from "../../../formats/api/daily.ts";
import { boardOf } from "../../../formats/api/scores.ts";
import { currentRules, type GameId } from "../../../rules/games.ts";
import { createSetup } from "../../../rules/session.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { GameChoice } from "../../games/game_choice.tsx";
import { kindText } from "../../games/run_line.tsx";
import { FIRST_GAME, GAMES } from "../../games/table.ts";
import { dateText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { kindOf, languageOfKind } from "../../play/records/kind.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { scores } from "./device_board.ts";
import { DeviceTable } from "./device_table.tsx";
import { type Scope, ScopeChoice } from "./scope_choice.tsx";
import { SharedBoard } from "./shared_board.tsx";
import { isUnsent, UnsentRuns } from "./unsent_runs.tsx";

const ROWS = 20;

interface BoardsProps<Id extends GameId = GameId> {
  readonly game: Id;
  readonly language: string;
  /** Shown for a board with no entries. */
  readonly empty: VNode;
}

export function BoardsScreen({ onPlay }: { onPlay(game: GameId): void }): VNode {
  const game = useSignal(FIRST_GAME);
  const chosenScope = useSignal<Scope>("device");
  const scopes: Scope[] = ["device", "week", "all"];
  if (isDailyGame(game.value)) scopes.push("daily");
  const scope = scopes.includes(chosenScope.value) ? chosenScope.value : "week";
  const empty = (
    <Empty
      picture="trophy"
      text={t("No scores yet. The first place is free.")}
      action={
        <Button primary icon="play" onClick={() => onPlay(game.value)}>{t("Play a game")}</Button>
      }
    />
  );
  const props = { language: wordLanguage.value, empty };
  return (
    <Panel
      title={t("Leaderboards")}
      class="tall boards"
      onBack={goBack}
    >
      <div class="stack">
        <GameChoice game={game} />
        {hasServer() && (
          <ScopeChoice
            options={scopes}
            value={scope}
            onChange={(to) => chosenScope.value = to}
          />
        )}
        {scope !== "daily"
          ? <Boards game={game.value} scope={scope} {...props} />
          : isDailyGame(game.value) && <DailyBoards game={game.value} {...props} />}
      </div>
      {hasServer() && <UnsentRuns runs={records.all.filter(isUnsent)} />}
    </Panel>
  );
}

function Boards(props: BoardsProps & { readonly scope: Exclude<Scope, "daily"> }): VNode {
  const { game, language, scope, empty } = props;
  const chosen = useSignal<string | undefined>(undefined);
  const setups = DIFFICULTIES.map((difficulty) =>
    createSetup(currentRules(game), 0, { difficulty, language })
  );
  const standard = setups.map((setup) => kindOf(setup, GAMES[game]));
  const usual = standard[DIFFICULTIES.indexOf(preferences.value.difficulty)] ?? "";
  const played = scores.value.filter((entry) =>
    scope === "device" && entry.game === game &&
    languageOfKind(entry.board) === languageOfKind(usual)
  );
  const names = [...new Set([...standard, ...played.map((entry) => entry.board)])];
  const name = names.find((name) => name === chosen.value) ?? usual;
  const setup = setups[standard.indexOf(name)];
  return (
    <>
      <Choice
        bare
        label={t("Board")}
        options={names}
        nameOf={(name) => kindText(game, name.replace(new RegExp(`, ${language}\\b`), ""))}
        value={name}
        onChange={(name) => chosen.value = name}
      />
      {scope === "device" || !setup
        ? <DeviceTable game={game} board={name} rows={ROWS} empty={empty} canRename />
        : (
          <SharedBoard
            board={{ ...boardOf(setup), period: scope, date: null }}
            rows={ROWS}
            empty={empty}
          />
        )}
    </>
  );
}

function DailyBoards({ game, language }: BoardsProps<DailyGame>): VNode {
  const daysAgo = useSignal(0);
  const date = addDays(localDate(Date.now()), -daysAgo.value);
  const kind = boardOf(dailySetup(game, date, false, language));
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
      <SharedBoard board={{ ...kind, period: "daily", date }} rows={ROWS} />
    </>
  );
}
