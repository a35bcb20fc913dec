import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { localDate } from "../../../formats/api/calendar.ts";
import { isDailyGame } from "../../../formats/api/daily.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { hasList } from "../../../rules/list_settings.ts";
import { bestWord } from "../../../rules/rules.ts";
import { deviceBoardOf, scores } from "../../features/boards/device_board.ts";
import { RunBoard } from "../../features/boards/run_board.tsx";
import { attemptAt, attempts, type Daily, TODAYS_GAMES } from "../../features/daily/attempts.ts";
import { DailyResult, DailyShare } from "../../features/daily/result.tsx";
import { ListClosing, ListResults } from "../../features/lists/list_results.tsx";
import { RunActions } from "../../features/replays/run_actions.tsx";
import { hasTables, openTable } from "../../features/rooms/open.ts";
import { runTitle } from "../../games/run_line.tsx";
import { GAMES } from "../../games/table.ts";
import { dayText, t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { GhostVerdict } from "../../play/hud/ghost_score.tsx";
import { NotSaved } from "../../play/records/not_saved.tsx";
import { comesFrom, dailyDateOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { BestWord } from "../../ui/words/best_word.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";

interface ClosingProps extends RunProps {
  readonly record: RunRecord;
  readonly view: GameView;
  onRestart(): void;
  onDaily(daily: Daily): void;
}

/** The end of a run: the best word and the score first, and then the place on the board. */
export function Closing({ record, view, run, onRestart, onDaily }: ClosingProps): VNode {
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
  const { language } = setup.settings;
  const daily = date && isDailyGame(game) ? { game, date, language } : undefined;
  const next = daily && date === localDate(Date.now()) &&
    TODAYS_GAMES.find((game) => !attemptAt({ ...daily, game })?.result);
  const best = record.isShared ? undefined : bestWord(outcome.words)?.word;
  return (
    <Panel
      title={daily ? `${GAMES[daily.game].name()} · ${dayText(daily.date)}` : title}
      look="dawn"
      class={`closing ${board ? "wide" : ""}`}
      interrupts
      actions={
        <>
          {daily ? <DailyShare {...daily} /> : (
            <Button primary icon="again" onClick={onRestart}>
              {isPractice ? t("Practise") : t("Restart")}
            </Button>
          )}
          {next && (
            <Button onClick={() => onDaily({ ...daily, game: next })}>
              {t("Next: {game}", { game: GAMES[next].name() })}
            </Button>
          )}
          <Button onClick={showTitle}>{t("Main menu")}</Button>
        </>
      }
    >
      {!isSaved && <NotSaved record={record} />}
      <div class="closing-parts">
        <div class="stack centred">
          <BestWord word={best} language={language} from={best && view.handOf?.(session, best)} />
          {isOver && <GotAway run={run} view={view} />}
          {daily && attemptAt(daily)?.result
            ? <DailyResult {...daily} />
            : <Value class="large" label={t("Score")}>{outcome.score}</Value>}
          <GhostVerdict run={run} />
          {daily && hasTables() && (
            <Button icon="people" onClick={openTable}>{t("Family table")}</Button>
          )}
          {isPractice && (
            <p class="hint">{t("This was practice. It does not count for the day.")}</p>
          )}
        </div>
        {board && <RunBoard record={record} setup={setup} board={board} />}
        <div class="stack centred">
          <p class="hint">{runTitle(record)}</p>
          {view.ClosingDetails && isOver ? <view.ClosingDetails run={run} /> : (
            <WordChips
              label={t("Words formed")}
              words={outcome.words}
              ownWords={run.settings.ownWords}
            />
          )}
          <ListResults {...report} />
          <RunActions session={session} isDaily={isDaily}>
            {daily && <Button icon="again" onClick={onRestart}>{t("Practise")}</Button>}
          </RunActions>
        </div>
      </div>
    </Panel>
  );
}

function GotAway({ run, view }: Pick<ClosingProps, "run" | "view">): VNode | null {
  const word = useMemo(() => view.gotAway?.(run.session), [run]);
  if (!word) return null;
  return (
    <div class="got-away">
      <BestWord
        label={t("One that got away")}
        word={word}
        language={run.language.code}
        from={view.handOf?.(run.session, word)}
      />
    </div>
  );
}
