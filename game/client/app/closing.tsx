import type { VNode } from "preact";
import { isDailyGame } from "../../formats/api/daily.ts";
import { recordScore } from "../features/boards/device_board.ts";
import { type Placed, Standing } from "../features/boards/standing.tsx";
import { endAttempt } from "../features/daily/attempts.ts";
import { DailyResult } from "../features/daily/result.tsx";
import { ListReport } from "../features/lists/list_report.tsx";
import { RunActions } from "../features/replays/run_actions.tsx";
import { showTitle } from "../platform/navigation.ts";
import { GhostVerdict } from "../play/ghost_score.tsx";
import { dailyDateOf } from "../play/origin.ts";
import type { Run } from "../play/run.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { Value } from "../ui/value.tsx";
import { WordChips } from "../ui/word_chips.tsx";
import type { PlayProps } from "./play_screen.tsx";

/** The screen is drawn anew after a replay has been watched, but a run is recorded once. */
const recorded = new WeakMap<Run, Placed | undefined>();

/** The end of a run: its score and words, and its place on the board. */
export function Closing(props: PlayProps): VNode {
  const { game, view, run, origin, onRestart } = props;
  const { outcome } = run.session;
  if (!recorded.has(run)) recorded.set(run, record(props));
  const placed = recorded.get(run);
  const date = dailyDateOf(origin);
  return (
    <Panel
      title={view.closingTitle(run.session)}
      class={placed ? "wide" : ""}
      sudden
      actions={
        <>
          <Button primary icon="again" onClick={onRestart}>{date ? "Practise" : "Restart"}</Button>
          <Button onClick={showTitle}>Main menu</Button>
        </>
      }
    >
      <div class={placed ? "columns" : ""}>
        <div class="stack centred">
          <Value class="large" label="Score">{outcome.score}</Value>
          <GhostVerdict run={run} />
          {view.ClosingDetails ? <view.ClosingDetails run={run} /> : (
            <WordChips
              label="Words formed"
              words={outcome.words}
              ownWords={run.settings.ownWords}
            />
          )}
          <ListReport run={run} players={view.wordsBySeat?.(run.session) ?? [outcome]} />
          {date && isDailyGame(game) && (placed
            ? <DailyResult game={game} date={date} />
            : <p class="hint">This was practice. Your first attempt stands.</p>)}
          <RunActions session={run.session} isDaily={date !== undefined} />
        </div>
        {placed && <Standing session={run.session} origin={origin} {...placed} />}
      </div>
    </Panel>
  );
}

/** The score is saved at once, so that it survives a player who closes the tab unnamed. */
function record({ game, view, run, origin }: PlayProps): Placed | undefined {
  const date = dailyDateOf(origin);
  const named = view.boardName?.(run.settings);
  const usual = named === undefined ? run.settings.difficulty : named;
  const board = date ? endAttempt(date, run.session) && "daily" : usual;
  return board ? { board, id: recordScore(game, board, run.session.outcome) } : undefined;
}
