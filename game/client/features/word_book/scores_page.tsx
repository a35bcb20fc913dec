import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { parseReplay } from "../../../formats/replay.ts";
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { type GameId, isGameId } from "../../../rules/games.ts";
import { kindText } from "../../games/run_line.tsx";
import { GAMES } from "../../games/table.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t, timeText } from "../../platform/messages.ts";
import { kindOf } from "../../play/records/kind.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { Value } from "../../ui/controls/value.tsx";
import type { PageProps } from "./page.ts";
import { Rank } from "./rank.tsx";
import { ScoreChart } from "./score_chart.tsx";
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

export function ScoresPage({ onPlay }: PageProps): VNode {
  const series = useComputed(() => wordBook.value.runs.map(seriesOf)).value;
  const kinds = [...new Set(series)];
  const kind = useSignal(kinds[0]);
  const runs = wordBook.value.runs.filter((_, index) => series[index] === kind.value);
  if (runs.length === 0) {
    return (
      <Empty
        picture="trophy"
        text={t("Finish a game, and its score is charted here.")}
        action={<Button primary icon="play" onClick={onPlay}>{t("Play a game")}</Button>}
      />
    );
  }
  const game = runs[0]?.game ?? "";
  const latest = runs.slice(0, MAX_CHARTED);
  return (
    <>
      <div class="row spread">
        <select
          aria-label={t("Game and difficulty")}
          value={kind.value}
          onChange={(event) => kind.value = event.currentTarget.value}
        >
          {kinds.sort().map((name) => <option key={name}>{name}</option>)}
        </select>
        <div class="figures">
          <Value label={t("Runs")}>{runs.length}</Value>
          <Value label={t("Best")}>{Math.max(...runs.map(({ score }) => score))}</Value>
        </div>
      </div>
      {isGameId(game) && <Rank game={game} />}
      <ScoreChart runs={latest.toReversed()} />
      <table class="table" aria-label={t("Latest runs")}>
        <thead>
          <tr>
            <th scope="col">{t("When")}</th>
            <th scope="col">{t("Score")}</th>
            <th scope="col">{t("Replay")}</th>
          </tr>
        </thead>
        <tbody>{latest.map((run) => <Row key={run.id} run={run} />)}</tbody>
      </table>
    </>
  );
}

function Row({ run: { at, score, replay } }: { readonly run: PastRun }): VNode {
  const when = timeText(at, { dateStyle: "medium", timeStyle: "short" });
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
