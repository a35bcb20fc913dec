import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { boardOf } from "../../../formats/api/scores.ts";
import type { ScoreEntry } from "../../../formats/saves/scores.ts";
import { currentRules, type GameId } from "../../../rules/games.ts";
import { createSetup } from "../../../rules/session.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { GameChoice } from "../../games/game_choice.tsx";
import { kindText } from "../../games/run_line.tsx";
import { FIRST_GAME, GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { kindOf, languageOfKind } from "../../play/records/kind.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { NameForm } from "../../ui/controls/name_form.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { scores } from "./device_board.ts";
import { rename, UnsentRuns } from "./naming.tsx";
import { DeviceBoard, SharedBoard } from "./tables.tsx";

const LEADERS = 20;

/** Whose scores are shown: this device's, or everyone's over a period. */
const SCOPES = ["device", "week", "all"] as const;

/** Every board but the dailies' shared ones, which are under Today. */
export function BoardsScreen({ onPlay }: { onPlay(game: GameId): void }): VNode {
  const chosenGame = useSignal(FIRST_GAME);
  const scope = useSignal<typeof SCOPES[number]>("device");
  const chosenKind = useSignal("");
  const [game, period, language] = [chosenGame.value, scope.value, wordLanguage.value];

  const setups = DIFFICULTIES.map((difficulty) =>
    createSetup(currentRules(game), 0, { difficulty, language })
  );
  const standard = setups.map((setup) => kindOf(setup, GAMES[game]));
  const usual = standard[DIFFICULTIES.indexOf(preferences.value.difficulty)] ?? "";
  const played = scores.value.filter((entry) =>
    period === "device" && entry.game === game &&
    languageOfKind(entry.board) === languageOfKind(usual)
  );
  const kinds = [...new Set([...standard, ...played.map((entry) => entry.board)])];
  const kind = kinds.includes(chosenKind.value) ? chosenKind.value : usual;
  const setup = setups[standard.indexOf(kind)];

  const scopeNames = { device: t("This device"), week: t("This week"), all: t("All time") };
  const play = <Button primary icon="play" onClick={() => onPlay(game)}>{t("Play a game")}</Button>;
  const table = {
    count: LEADERS,
    empty: (
      <Empty picture="trophy" text={t("No scores yet. The first place is free.")} action={play} />
    ),
  };
  return (
    <Panel title={t("Leaderboards")} look="paper" class="tall boards" onBack={goBack}>
      <div class="stack">
        <GameChoice game={chosenGame} />
        {hasServer() && (
          <Choice
            bare
            label={t("Scores from")}
            options={SCOPES}
            nameOf={(scope) => scopeNames[scope]}
            value={period}
            onChange={(to) => scope.value = to}
          />
        )}
        <Choice
          bare
          label={t("Board")}
          options={kinds}
          nameOf={(kind) => kindText(game, kind.replace(new RegExp(`, ${language}\\b`), ""))}
          value={kind}
          onChange={(to) => chosenKind.value = to}
        />
        {period === "device" || !setup
          ? <DeviceBoard game={game} board={kind} onRename={openRename} {...table} />
          : <SharedBoard board={{ ...boardOf(setup), period, date: null }} {...table} />}
      </div>
      {hasServer() && <UnsentRuns among={records.all} />}
    </Panel>
  );
}

function openRename(entry: ScoreEntry): void {
  openScreen(<Rename {...entry} />);
}

function Rename({ id, name }: ScoreEntry): VNode {
  function save(name: string): void {
    rename(id, name);
    goBack();
  }
  return (
    <Panel title={t("Rename")} look="paper" onBack={goBack}>
      <NameForm primary action={t("Save")} initial={name} onName={save} />
      {records.get(id)?.entry && (
        <p class="hint">{t("The shared boards keep the name that the run was entered under.")}</p>
      )}
    </Panel>
  );
}
