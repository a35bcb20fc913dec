import type { VNode } from "preact";
import { leaderOf } from "../../../players/hand/match.ts";
import { type ScoredWord, totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { WordLines } from "./ledger.tsx";

/** What one player made of one hand. */
interface Side {
  readonly name: string;
  readonly words: readonly ScoredWord[];
  readonly hinted?: boolean;
}

interface ComparisonProps {
  readonly sides: readonly Side[];
  readonly ownWords?: readonly string[];
}

/** The words that each player made of one hand, side by side. It knows nothing of any run. */
export function Comparison({ sides, ownWords }: ComparisonProps): VNode {
  const winner = leaderOf(sides.map(({ words }) => totalPoints(words)));
  return (
    <div class="hand-sides centred">
      {sides.map(({ name, words, hinted }, index) => (
        <div key={index} class={index === winner ? "winner" : ""} role="group" aria-label={name}>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="points">
            {index === winner && <Icon name="trophy" />}
            {totalPoints(words)}
            <span class="unseen">
              {" "}
              {index === winner ? t("points, the most") : t("points")}
            </span>
          </p>
          <WordLines label={t("Words of {name}", { name })} {...{ words, ownWords, hinted }} />
        </div>
      ))}
    </div>
  );
}
