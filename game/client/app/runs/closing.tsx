import type { VNode } from "preact";
import { isDailyGame } from "../../../formats/api/daily.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { gameIdOf } from "../../../rules/games.ts";
import { hasList } from "../../../rules/list_settings.ts";
import { deviceBoardOf, scores } from "../../features/boards/device_board.ts";
import { RunBoard } from "../../features/boards/run_board.tsx";
import { attempts } from "../../features/daily/attempts.ts";
import { DailyResult } from "../../features/daily/result.tsx";
import { ListClosing, ListResults } from "../../features/lists/list_results.tsx";
import { RunActions } from "../../features/replays/run_actions.tsx";
import { Rank } from "../../features/word_book/rank.tsx";
import { runTitle } from "../../games/run_line.tsx";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { GhostVerdict } from "../../play/hud/ghost_score.tsx";
import { NotSaved } from "../../play/records/not_saved.tsx";
import { comesFrom, dailyDateOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";

interface ClosingProps extends RunProps {
  readonly record: RunRecord;
  readonly view: GameView;
  onRestart(): void;
}

/** The end of a run: its score and words, and its place on the board. */
export function Closing({ record, view, run, onRestart }: ClosingProps): VNode {
  const { session, session: { outcome, setup } } = run;
  const { game } = record;
  const isOver = session.pace === "over";
  const board = deviceBoardOf(record);
  const date = dailyDateOf(record);
  const isPractice = comesFrom(record, "practice");
  const isDaily = date !== undefined || isPractice;
  const isSaved = records.isSaved(record.id) && scores.isSaved && attempts.isSaved;
  const title = isOver ? view.closingTitle(session) : t("Game stopped");
  const names = view.seatNames?.(session) ?? [record.name];
  const report = { recording: session.recording, at: record.at, names };
  if (setup.rules.needsList && hasList(setup.settings)) {
    return (
      <ListClosing title={title} {...report}>
        {!isSaved && <NotSaved record={record} />}
        <Button icon="again" onClick={onRestart}>{t("Restart")}</Button>
        <RunActions session={session} isDaily={false} />
      </ListClosing>
    );
  }
  return (
    <Panel
      title={title}
      class={`closing ${board ? "wide" : ""}`}
      interrupts
      actions={
        <>
          <Button primary icon="again" onClick={onRestart}>
            {isDaily ? t("Practise") : t("Restart")}
          </Button>
          <Button onClick={showTitle}>{t("Main menu")}</Button>
        </>
      }
    >
      {!isSaved && <NotSaved record={record} />}
      <div class="closing-parts">
        <div class="stack centred">
          <p class="hint">{runTitle(record)}</p>
          <Value class="large" label={t("Score")}>{outcome.score}</Value>
          <GhostVerdict run={run} />
        </div>
        {board && <RunBoard record={record} setup={setup} board={board} />}
        <div class="stack centred">
          {board && run.settings.ownWords.length === 0 && <Rank game={gameIdOf(setup.rules)} />}
          {view.ClosingDetails && isOver ? <view.ClosingDetails run={run} /> : (
            <WordChips
              label={t("Words formed")}
              words={outcome.words}
              ownWords={run.settings.ownWords}
            />
          )}
          <ListResults {...report} />
          {date && isDailyGame(game) && (
            <DailyResult game={game} date={date} language={setup.settings.language} />
          )}
          {isPractice && (
            <p class="hint">{t("This was practice. It does not count for the day.")}</p>
          )}
          <RunActions session={session} isDaily={isDaily} />
        </div>
      </div>
    </Panel>
  );
}
