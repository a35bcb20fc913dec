import type { VNode } from "preact";
import type { ScoreEntry } from "../../formats/saves/scores.ts";
import { DefinedWord } from "../ui/defined_word.tsx";

interface BoardTableProps {
  /** Best first. */
  readonly entries: readonly Pick<ScoreEntry, "id" | "name" | "score" | "bestWord">[];
  readonly rows: number;
  /** The id of an entry to mark, and to show even if it is further down. */
  readonly mine?: string;
}

export function BoardTable({ entries, rows, mine }: BoardTableProps): VNode {
  if (entries.length === 0) return <p class="empty">No scores yet. The first place is free.</p>;
  const hasWords = entries.some((entry) => entry.bestWord);
  return (
    <table class="table" aria-label="Leaderboard">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Name</th>
          {hasWords && <th scope="col">Best word</th>}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, name, score, bestWord }, index) =>
          (index < rows || id === mine) && (
            <tr key={id} aria-current={id === mine || undefined}>
              <td>{index + 1}</td>
              <td>
                <bdi>{name || "Player"}</bdi>
              </td>
              {hasWords && <td>{bestWord && <DefinedWord word={bestWord} />}</td>}
              <td>{score}</td>
            </tr>
          )
        )}
      </tbody>
    </table>
  );
}
