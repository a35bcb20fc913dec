import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { parseReplay } from "../../../formats/replay.ts";
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { type GameId, isGameId } from "../../../rules/games.ts";
import { kindText } from "../../games/run_line.tsx";
import { GAMES } from "../../games/table.ts";
import { watchReplay } from "../../games/watch.tsx";
import { dayText, t, timeText } from "../../platform/messages.ts";
import { kindOf } from "../../play/records/kind.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Table } from "../../ui/controls/table.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Rank } from "./rank.tsx";
import { wordBook } from "./store.ts";

const MAX_CHARTED = 60;

/** Scores compare only within one game and kind. */
function seriesOf(run: PastRun): string {
  const { game, difficulty } = run;
  if (!isGameId(game)) return game;
  const kind = run.kind ?? kindInReplay(run.replay, game);
  const text = kind
    ? kindText(game, kind)
    : t("{kind} (early runs)", { kind: kindText(game, difficulty) });
  return `${GAMES[game].name()}, ${text}`;
}

function kindInReplay(replay: string, game: GameId): string | undefined {
  try {
    return kindOf(parseReplay(replay).setup, GAMES[game]);
  } catch {
    return undefined; // It has made room for newer ones.
  }
}

export function ScoresPage({ play }: { readonly play: VNode }): VNode {
  const series = useComputed(() => wordBook.value.runs.map(seriesOf)).value;
  const kinds = [...new Set(series)];
  const kind = useSignal(kinds[0] ?? "");
  const runs = wordBook.value.runs.filter((_, index) => series[index] === kind.value);
  if (runs.length === 0) {
    return (
      <Empty
        picture="trophy"
        text={t("Finish a game, and its score is charted here.")}
        action={play}
      />
    );
  }
  const game = runs[0]?.game ?? "";
  const latest = runs.slice(0, MAX_CHARTED);
  return (
    <>
      <div class="row spread">
        <Select
          bare
          label={t("Game and difficulty")}
          options={kinds.sort()}
          value={kind.value}
          onChange={(name) => kind.value = name}
        />
        <div class="figures">
          <Value label={t("Runs")}>{runs.length}</Value>
          <Value label={t("Best")}>{Math.max(...runs.map(({ score }) => score))}</Value>
        </div>
      </div>
      {isGameId(game) && <Rank game={game} />}
      <ScoreChart runs={latest.toReversed()} />
      <Table label={t("Latest runs")} columns={[t("When"), t("Score"), t("Replay")]}>
        {latest.map((run) => <Row key={run.id} run={run} />)}
      </Table>
    </>
  );
}

function Row({ run: { at, score, replay } }: { readonly run: PastRun }): VNode {
  const when = timeText(at);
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
            label={t("Watch the run of {when}", { when })}
            onClick={() => watchReplay(replay)}
          />
        )}
      </td>
    </tr>
  );
}

/** A bar for each run, oldest first. The best is gold, and as tall as the chart. */
function ScoreChart({ runs }: { readonly runs: readonly PastRun[] }): VNode {
  const scores = runs.map(({ score }) => score);
  const best = Math.max(1, ...scores);
  const label = t("Scores, oldest first: {scores}", { scores: scores.join(", ") });
  const dayOf = (run: PastRun | undefined) => <span>{run && dayText(run.at, "short")}</span>;
  return (
    <figure class="score-chart hint" role="img" aria-label={label}>
      <span>{best}</span>
      <div>
        {scores.map((score, index) => (
          <i
            key={index}
            class={score === best ? "best" : ""}
            title={String(score)}
            style={{ height: `${100 * score / best}%` }}
          />
        ))}
      </div>
      <p class="row spread">{dayOf(runs[0])} {dayOf(runs.at(-1))}</p>
    </figure>
  );
}
