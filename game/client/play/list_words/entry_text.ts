/** An entry of a list, as it is put to a player who is to spell it. */
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { define } from "../../platform/words/definitions.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { blankOut } from "./blank_out.ts";

/** The teacher's clue, or else for English our own. Neither shows the word. */
export function useClue({ text, clue }: Entry, language: string): string | undefined {
  const needsOurs = !clue && language === DEFAULT_LANGUAGE;
  const ours = useLoaded(text, async () => needsOurs ? (await define(text))?.clue : undefined);
  return clue ? blankOut(clue, text) : ours.value;
}

/** The word, and then its sentence. A voice would spell out a word in capitals. */
export function toSpeech({ text, sentence }: Entry): string[] {
  const word = text.length > 1 && text === text.toUpperCase() ? text.toLowerCase() : text;
  return sentence ? [word, sentence] : [word];
}
