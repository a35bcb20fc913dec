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

/** Scores from left to right, a step for each run. The best one is the larger, gold dot. */
function ScoreChart({ runs }: { readonly runs: readonly PastRun[] }): VNode {
  const scores = runs.map(({ score }) => score);
  const best = Math.max(...scores);
  const top = roundUp(best);
  const dots = scores.map((score, index) => ({
    x: 100 * (index + 0.5) / scores.length,
    y: 100 * (1 - score / top),
  }));
  const line = dots.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <figure
      class="score-chart"
      role="img"
      aria-label={t("Scores, oldest first: {scores}", { scores: scores.join(", ") })}
    >
      <div class="scale">
        {[top, top / 2, 0].map((mark) => <span key={mark}>{mark}</span>)}
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d="M0 0h100M0 50h100M0 100h100" />
          <polygon points={`${dots[0]?.x},100 ${line} ${dots.at(-1)?.x},100`} />
          <polyline points={line} />
        </svg>
        {dots.map(({ x, y }, index) => (
          <i
            key={index}
            class={index === scores.indexOf(best) ? "best" : ""}
            title={String(scores[index])}
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        ))}
      </div>
      <div class="days">
        {[runs[0], runs.at(-1)].map((run, end) => (
          <span key={end}>{run && dayText(run.at, "short")}</span>
        ))}
      </div>
    </figure>
  );
}

/** The next number with one significant digit, and at least ten. */
function roundUp(score: number): number {
  const unit = 10 ** Math.max(1, String(score).length - 1);
  return Math.max(1, Math.ceil(score / unit)) * unit;
}
