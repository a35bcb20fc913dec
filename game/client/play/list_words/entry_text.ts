/** An entry of a list, as it is put to a player who is to spell it. */
import { DEFAULT_LANGUAGE, isLanguage } from "../../../rules/language.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { sleep } from "../../platform/slices.ts";
import { define } from "../../platform/words/definitions.ts";
import { type Loaded, useLoaded } from "../../ui/use_loaded.ts";

/** A word is not held up for longer than this by the fetching of its clue. */
const CLUE_WAIT_MS = 1500;

const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(it|he|she|that|there|here|who|what|where)'s$/, "$1 is"],
  [/^(\w+)'re$/, "$1 are"],
  [/^(\w+)'ll$/, "$1 will"],
  [/^(\w+)'ve$/, "$1 have"],
  [/^(he|she|we|you|they)'d$/, "$1 would"],
  [/^let's$/, "let us"],
  [/^won't$/, "will not"],
  [/^can't$/, "cannot"],
];

/** The dictionary has no word with an apostrophe, and many of those sound like another word. */
export function contractionClue(text: string): string | undefined {
  const word = text.toLowerCase().replace("’", "'");
  const [pattern, long = ""] = CONTRACTIONS.find(([pattern]) => pattern.test(word)) ?? [];
  return pattern && `short for ${word.replace(pattern, long)}`;
}

/** The teacher's clue, or else our own. The teacher's may hold the word. */
export function useClue({ text, clue }: Entry, language: string): Loaded<string | undefined> {
  const [code = language] = language.split("-");
  const needsOurs = !clue && isLanguage(code);
  const ours = useLoaded(`${code} ${text}`, async () => {
    if (!needsOurs) return undefined;
    const tooLate = sleep(CLUE_WAIT_MS);
    return (code === DEFAULT_LANGUAGE ? contractionClue(text) : undefined) ??
      (await Promise.race([define(text, code), tooLate]))?.clue;
  });
  return needsOurs ? ours : { status: "ready", value: clue };
}

/** The word, and then its sentence or else its clue. A voice would spell out a word in capitals. */
export function toSpeech(entry: Entry, clue = entry.clue): string[] {
  const { text, say, sentence = clue } = entry;
  const word = say ?? (text.length > 1 && text === text.toUpperCase() ? text.toLowerCase() : text);
  return sentence ? [word, sentence.replace(/_{2,}/g, () => word)] : [word];
}
