import type { VNode } from "preact";
import type { RunProps } from "../play/game_view.ts";
import { Button } from "../ui/button.tsx";
import { DefinedWord } from "../ui/defined_word.tsx";
import { Icon } from "../ui/icon.tsx";
import { plural } from "../ui/wording.ts";

/** After a run on the player's own list: which words were spelled. It alone is printed. */
export function ListReport({ run }: RunProps): VNode | null {
  const { ownWords } = run.settings;
  if (ownWords.length === 0) return null;
  const played = new Set(run.session.outcome.words.map(({ word }) => word));
  const spelled = ownWords.filter((word) => played.has(word));
  const missed = ownWords.filter((word) => !played.has(word));
  return (
    <section class="list-report stack" aria-label="Your list">
      <p class="on-paper">Letter Rain, {new Date().toLocaleDateString()}. Name:</p>
      <h2>{spelled.length} of {plural(ownWords.length, "word")} spelled</h2>
      <Words label="Spelled" icon="check" words={spelled} />
      <Words label="Not spelled yet" icon="more" words={missed} />
      <Button icon="list" onClick={() => print()}>Print this page</Button>
    </section>
  );
}

interface WordsProps {
  readonly label: string;
  readonly icon: "check" | "more";
  readonly words: readonly string[];
}

function Words({ label, icon, words }: WordsProps): VNode | null {
  if (words.length === 0) return null;
  return (
    <>
      <h3>
        <Icon name={icon} /> {label}
      </h3>
      <ul class="chips" aria-label={label}>
        {words.map((word) => (
          <li key={word}>
            <DefinedWord word={word} />
          </li>
        ))}
      </ul>
    </>
  );
}
