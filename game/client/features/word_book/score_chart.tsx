import type { VNode } from "preact";
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { t, timeText } from "../../platform/messages.ts";

/** Scores from left to right, a step for each run. The best one is the larger, gold dot. */
export function ScoreChart({ runs }: { readonly runs: readonly PastRun[] }): VNode {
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
        <span>{dayOf(runs[0])}</span>
        <span>{dayOf(runs.at(-1))}</span>
      </div>
    </figure>
  );
}

/** The next number with one significant digit, and at least ten. */
function roundUp(score: number): number {
  const unit = 10 ** Math.max(1, String(score).length - 1);
  return Math.max(1, Math.ceil(score / unit)) * unit;
}

function dayOf(run: PastRun | undefined): string | undefined {
  return run && timeText(run.at, { day: "numeric", month: "short" });
}
