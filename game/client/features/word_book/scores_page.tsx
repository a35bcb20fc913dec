import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { isGameId } from "../../../rules/games.ts";
import { GAMES } from "../../games/table.ts";
import { watchReplay } from "../../games/watch.tsx";
import { Button } from "../../ui/button.tsx";
import { Value } from "../../ui/value.tsx";
import { capitalised } from "../../ui/wording.ts";
import { ScoreChart } from "./score_chart.tsx";
import { wordBook } from "./store.ts";

const MOST_CHARTED = 60;

/** Scores compare only within one game and difficulty. */
function kindOf({ game, difficulty }: PastRun): string {
  return `${isGameId(game) ? GAMES[game].name : game}, ${capitalised(difficulty)}`;
}

export function ScoresPage(): VNode {
  const kinds = [...new Set(wordBook.value.runs.map(kindOf))];
  const kind = useSignal(kinds[0]);
  const runs = wordBook.value.runs.filter((run) => kindOf(run) === kind.value);
  if (runs.length === 0) return <p class="empty">Finish a game, and its score is charted here.</p>;
  const latest = runs.slice(0, MOST_CHARTED);
  return (
    <>
      <div class="row spread">
        <select
          aria-label="Game and difficulty"
          value={kind.value}
          onChange={(event) => kind.value = event.currentTarget.value}
        >
          {kinds.sort().map((name) => <option key={name}>{name}</option>)}
        </select>
        <div class="figures">
          <Value label="Runs">{runs.length}</Value>
          <Value label="Best">{Math.max(...runs.map(({ score }) => score))}</Value>
        </div>
      </div>
      <ScoreChart runs={latest.toReversed()} />
      <table class="table" aria-label="Latest runs">
        <thead>
          <tr>
            <th scope="col">When</th>
            <th scope="col">Score</th>
            <th scope="col">Replay</th>
          </tr>
        </thead>
        <tbody>{latest.map((run) => <Row key={run.id} run={run} />)}</tbody>
      </table>
    </>
  );
}

function Row({ run: { at, score, replay } }: { readonly run: PastRun }): VNode {
  const when = new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return (
    <tr>
      <td>{when}</td>
      <td>
        <b>{score}</b>
      </td>
      <td>
        {replay && (
          <Button
            icon="play"
            label={`Watch the run of ${when}`}
            onClick={() => watchReplay(replay)}
          />
        )}
      </td>
    </tr>
  );
}
