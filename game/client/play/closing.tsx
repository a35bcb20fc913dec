import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { boardOf } from "../../formats/saves/scores.ts";
import { BoardTable } from "../boards/board_table.tsx";
import { nameEntry, recordScore, scores } from "../boards/device_board.ts";
import { showTitle } from "../navigation.ts";
import { prefer, preferences } from "../preferences.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { Value } from "../ui/value.tsx";
import { WordChips } from "../ui/word_chips.tsx";
import type { PlayProps } from "./play_screen.tsx";

const LONGEST_NAME = 16;

interface ClosingProps extends PlayProps {
  /** More to do with the run, shown under its words. */
  readonly children?: ComponentChildren;
}

/** The end of a run: its score and words, and its place on the board. */
export function Closing({ game, view, run, onRestart, children }: ClosingProps): VNode {
  const { outcome } = run.session;
  const named = view.boardName?.(run.settings);
  const board = named === undefined ? run.settings.difficulty : named;
  // The score is saved at once, so that it survives a player who closes the tab unnamed.
  const id = useMemo(() => board && recordScore(game, board, outcome), [run]);
  return (
    <Panel
      title={view.closingTitle(run.session)}
      class={id ? "wide" : ""}
      sudden
      actions={
        <>
          <Button primary icon="again" onClick={onRestart}>Restart</Button>
          <Button onClick={showTitle}>Main menu</Button>
        </>
      }
    >
      <div class={id ? "columns" : ""}>
        <div class="stack centred">
          <Value class="large" label="Score">{outcome.score}</Value>
          {view.ClosingDetails ? <view.ClosingDetails run={run} /> : (
            <WordChips
              label="Words formed"
              words={outcome.words}
              ownWords={run.settings.ownWords}
            />
          )}
          {children}
        </div>
        {id && board && <Standing game={game} board={board} id={id} />}
      </div>
    </Panel>
  );
}

function Standing({ game, board, id }: Readonly<Record<"game" | "board" | "id", string>>): VNode {
  const entries = boardOf(scores.value, game, board);
  const name = useSignal(preferences.value.name);
  const isNamed = useSignal(false);
  function submit(event: Event): void {
    event.preventDefault();
    prefer({ name: name.value.trim() });
    nameEntry(id, name.value.trim());
    isNamed.value = true;
  }
  return (
    <div class="stack">
      <h2>Leaderboard</h2>
      <form class="row" onSubmit={submit}>
        <input
          data-first-focus
          type="text"
          aria-label="Your name"
          placeholder="Your name"
          maxLength={LONGEST_NAME}
          required
          value={name.value}
          onInput={(event) => name.value = event.currentTarget.value}
        />
        <button type="submit" class="button">Save</button>
      </form>
      <p class="hint" role="status">
        {isNamed.value && "Saved. "}Your place on this device:{" "}
        {entries.findIndex((entry) => entry.id === id) + 1}
      </p>
      <BoardTable entries={entries} mine={id} rows={5} />
    </div>
  );
}
