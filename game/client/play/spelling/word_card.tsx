/** How a word is shown: as it is written, by its meaning, or against a wrong answer. */
import type { VNode } from "preact";
import type { Step } from "../../../rules/compare.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { charactersOf } from "../../../rules/written.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { blankOut, hideOthers } from "../list_words/blank_out.ts";
import type { Speaker } from "./speaker.ts";

interface WordCardProps {
  readonly text: string;
  readonly language: string;
  /** The place of the letter that is being said. */
  readonly letter: number;
}

/** A word as it is written, as large as its room allows. */
export function WordCard({ text, language, letter }: WordCardProps): VNode {
  const characters = charactersOf(text);
  return (
    <p
      class="word-card"
      role="img"
      aria-label={`${text}: ${spelledOut(text)}`}
      lang={language}
      dir="auto"
      translate={false}
      style={{ "--count": characters.length }}
    >
      {characters.map((character, index) => (
        <span key={index} class={index === letter ? "is-said" : undefined}>{character}</span>
      ))}
    </p>
  );
}

interface MeaningProps {
  readonly entry: Entry;
  readonly language: string;
  readonly isCovered: boolean;
  readonly speaker: Speaker;
  /** Unless this is set, the clue has a button to hear it whenever there is a voice. */
  readonly isSilent?: boolean;
  /** The words that are yet to be asked, and so must not be read. */
  readonly unasked: readonly Entry[];
}

/** A word's sentence and its clue, with a blank for the word while it is covered. */
export function Meaning(props: MeaningProps): VNode {
  const { entry: { text, sentence }, language, isCovered, speaker, unasked } = props;
  const shown = (note: string) => hideOthers(isCovered ? blankOut(note, text) : note, unasked);
  return (
    <>
      {sentence && (
        <p class="sentence" lang={language} dir="auto" translate={false}>{shown(sentence)}</p>
      )}
      {speaker.clue && (
        <p class="meaning">
          <bdi lang={language} translate={false}>{shown(speaker.clue)}</bdi>
          {speaker.isReady && !props.isSilent && (
            <Button
              inPlay
              icon="sound"
              label={t("Hear the clue")}
              onClick={() => speaker.say("clue")}
            />
          )}
        </p>
      )}
    </>
  );
}

interface DifferenceProps {
  readonly steps: readonly Step[];
  readonly side: "typed" | "wanted";
}

/** One side of a comparison, with its mistakes marked and a gap where only the other has a letter. */
export function Difference({ steps, side }: DifferenceProps): VNode {
  return (
    <bdi class={`difference ${side === "typed" ? "as-typed" : "as-listed"}`} translate={false}>
      {steps.map((step, index) => {
        const { [side]: letter = "" } = { typed: "", wanted: "", ...step };
        const kind = step.kind === "right" ? undefined : letter ? "differs" : "lacks";
        return <span key={index} class={kind}>{letter}</span>;
      })}
    </bdi>
  );
}
