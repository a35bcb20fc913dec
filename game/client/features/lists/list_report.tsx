import type { VNode } from "preact";
import type { PlayerWords, RunProps } from "../../play/game_view.ts";
import { Button } from "../../ui/button.tsx";
import { DefinedWord } from "../../ui/defined_word.tsx";
import { Icon } from "../../ui/icon.tsx";
import { plural } from "../../ui/wording.ts";

interface ReportProps extends RunProps {
  readonly players: readonly PlayerWords[];
}

/** After a run on an own list: which words each player spelled. It alone is printed. */
export function ListReport({ run, players }: ReportProps): VNode | null {
  const { ownWords } = run.settings;
  if (ownWords.length === 0) return null;
  return (
    <section class="list-report stack" aria-label="Your list">
      {players.map((player, seat) => <Sheet key={seat} ownWords={ownWords} {...player} />)}
      <Button icon="print" onClick={() => print()}>Print</Button>
    </section>
  );
}

interface SheetProps extends PlayerWords {
  readonly ownWords: readonly string[];
}

function Sheet({ name, words, ownWords }: SheetProps): VNode {
  const played = new Set(words.map(({ word }) => word));
  const spelled = ownWords.filter((word) => played.has(word));
  const missed = ownWords.filter((word) => !played.has(word));
  return (
    <div class="sheet stack">
      <p class="on-paper">
        <b>Letter Rain</b>
        <span>Name: {name}</span>
        {new Date().toLocaleDateString(undefined, { dateStyle: "long" })}
      </p>
      <h2>
        {name && (
          <>
            <bdi>{name}</bdi>:{" "}
          </>
        )}
        {spelled.length} of {plural(ownWords.length, "word")} spelled
      </h2>
      <Words label="Spelled" icon="check" words={spelled} />
      <Words label="Not spelled yet" icon="more" words={missed} />
    </div>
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
