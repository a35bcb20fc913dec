import type { VNode } from "preact";
import { type Play, type Round, totalOf } from "../../players/hand/match.ts";
import { totalPoints } from "../../rules/rules.ts";
import { WordChips } from "../ui/word_chips.tsx";
import { HintedMark } from "./comparison.tsx";

interface SeriesProps {
  /** One for each side, in the order of each round's plays. */
  readonly names: readonly string[];
  readonly rounds: readonly Pick<Round, "plays">[];
  readonly ownWords?: readonly string[];
}

/** Every hand of a series or a match, with each side's words. It knows nothing of any run. */
export function Series({ names, rounds, ownWords }: SeriesProps): VNode {
  const isMatch = names.length > 1;
  return (
    <table class="table hand-series" aria-label="Hands">
      <thead>
        <tr>
          <th scope="col">Hand</th>
          {names.map((name, side) => (
            <th key={side} scope="col">
              <bdi>{isMatch ? name : "Words"}</bdi>
              {isMatch && <strong>{totalOf(rounds, side)}</strong>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ plays }, hand) => (
          <tr key={hand}>
            <th scope="row">{hand + 1}</th>
            {plays.map((play, side) => (
              <td key={side}>
                <Words play={play} label={`Hand ${hand + 1}: ${names[side]}`} ownWords={ownWords} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface WordsProps extends Pick<SeriesProps, "ownWords"> {
  readonly play: Play;
  readonly label: string;
}

function Words({ play: { words, hinted }, label, ownWords }: WordsProps): VNode {
  return (
    <div class="row">
      <WordChips label={label} words={words} ownWords={ownWords} />
      {words.length === 0 && <span class="hint">No words</span>}
      {words.length > 1 && <span class="hint">= {totalPoints(words)}</span>}
      {hinted && <HintedMark />}
    </div>
  );
}
