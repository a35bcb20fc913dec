import type { VNode } from "preact";
import type { Entry } from "../../../rules/spelling_list.ts";
import { charactersOf } from "../../../rules/written.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { blankOut } from "../list_words/blank_out.ts";
import type { Speaker } from "./speaker.ts";

interface WordCardProps {
  readonly text: string;
  readonly language: string;
  /** The place of the letter that is being said. */
  readonly letter?: number;
  readonly class?: string;
}

/** A word as it is written, as large as its room allows. */
export function WordCard({ text, language, letter, ...props }: WordCardProps): VNode {
  const characters = charactersOf(text);
  return (
    <p
      class={`word-card ${props.class ?? ""}`}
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
  /** Takes out of a text whatever else must not be read. */
  censor?(text: string): string;
}

/** A word's sentence and its clue, with a blank for the word while it is covered. */
export function Meaning(props: MeaningProps): VNode {
  const { entry: { text, sentence }, language, isCovered, speaker, censor = String } = props;
  const shown = (note: string) => censor(isCovered ? blankOut(note, text) : note);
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
