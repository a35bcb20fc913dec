import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { ScoredWord } from "../../../rules/rules.ts";
import { TileText } from "../../ui/tile_text.tsx";
import { WordChips } from "../../ui/word_chips.tsx";
import { plural } from "../../ui/wording.ts";
import { wordBook } from "./store.ts";

/** More chips than this are slow to draw, and a search finds the rest. */
const MOST_SHOWN = 200;

export function FoundPage(): VNode {
  const search = useSignal("");
  const { found } = wordBook.value;
  const [best] = found;
  if (!best) return <p class="empty">Every word that you make, in any game, is kept here.</p>;
  const longest = found.reduce((a, b) => b.word.length > a.word.length ? b : a);
  const matches = found.filter(({ word }) => word.includes(search.value.trim().toLowerCase()));
  return (
    <>
      <div class="trophies">
        <Trophy label="Best word" entry={best} note={plural(best.points, "point")} />
        <Trophy label="Longest word" entry={longest} note={plural(longest.word.length, "letter")} />
      </div>
      <div class="row">
        <h2>{plural(found.length, "word")} found</h2>
        <input
          type="text"
          aria-label="Search your words"
          placeholder="Search"
          autocapitalize="none"
          value={search.value}
          onInput={(event) => search.value = event.currentTarget.value}
        />
      </div>
      <WordChips label="Words found" words={matches.slice(0, MOST_SHOWN)} />
      <p class="hint" role="status">
        {matches.length === 0 && "None of your words has those letters."}
        {matches.length > MOST_SHOWN && `These are the best ${MOST_SHOWN}. Search for any other.`}
      </p>
    </>
  );
}

interface TrophyProps {
  readonly label: string;
  readonly entry: ScoredWord;
  readonly note: string;
}

function Trophy({ label, entry: { word }, note }: TrophyProps): VNode {
  return (
    <section aria-label={label}>
      <h2>{label}</h2>
      <TileText fitted text={word} />
      <p class="hint">{note}</p>
    </section>
  );
}
