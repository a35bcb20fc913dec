import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../../rules/spelling_list.ts";
import { charactersOf } from "../../../rules/written.ts";
import {
  RATES,
  speak,
  type SpeechResult,
  stopSpeaking,
  useHasVoice,
} from "../../platform/speech.ts";
import { toSpeech, useClue } from "../list_words/entry_text.ts";

/** Voices pass over an apostrophe, a hyphen or a space, so those are said by name. */
const SIGNS: Readonly<Record<string, readonly string[]>> = {
  en: ["apostrophe", "hyphen", "space"],
  fr: ["apostrophe", "trait d’union", "espace"],
  es: ["apóstrofo", "guion", "espacio"],
  de: ["Apostroph", "Bindestrich", "Leerzeichen"],
};

/** `prompt` is the word with its sentence or its clue, and `lesson` is that and then its letters. */
type Part = "prompt" | "lesson" | "slowly" | "letters" | "clue";

export interface Speaker {
  /** `undefined` while a voice, or the clue that it is to say, may yet arrive. */
  readonly isReady: boolean | undefined;
  readonly status: SpeechResult | "speaking";
  /** The place in the word of the letter that is being said, or -1. */
  readonly letter: number;
  readonly clue: string | undefined;
  say(part: Part): void;
}

function nameOf(character: string, language: string): string {
  const sign = [/['‘’`´\u02bc]/u, /\p{Pd}/u, / /].findIndex((shape) => shape.test(character));
  // Alone, a small `a` is read as a word. The capital of ß would be SS.
  const capital = character.toUpperCase();
  return SIGNS[language.split("-")[0] ?? ""]?.[sign] ??
    `${capital.length === 1 ? capital : character}.`;
}

/** Says one entry of a list, in whole or in part. */
export function useSpeaker(entry: Entry, language: string): Speaker {
  const hasVoice = useHasVoice(language);
  const clue = useClue(entry, language);
  const status = useSignal<Speaker["status"]>("stopped");
  const letter = useSignal(-1);
  const requests = useRef(0);
  useLayoutEffect(() => stopSpeaking, [entry]);

  async function say(part: Part): Promise<void> {
    if (!hasVoice) return;
    const prompt = toSpeech(entry, clue.value);
    const words = {
      prompt,
      lesson: prompt,
      slowly: prompt.slice(0, 1),
      letters: [],
      clue: toSpeech({ ...entry, sentence: undefined }, clue.value).slice(1),
    }[part];
    const letters = part === "lesson" || part === "letters"
      ? charactersOf(entry.text).map((character) => nameOf(character, language))
      : [];
    const request = ++requests.current;
    status.value = "speaking";
    letter.value = -1;
    const result = await speak([...words, ...letters], language, {
      rate: part === "slowly" ? RATES.slow : RATES.plain,
      onText: (index) => letter.value = Math.max(-1, index - words.length),
    });
    if (request !== requests.current) return;
    status.value = result;
    letter.value = -1;
  }

  const isWaiting = !entry.sentence && clue.status === "loading";
  return {
    isReady: hasVoice && (isWaiting ? undefined : true),
    status: status.value,
    letter: letter.value,
    clue: clue.value,
    say,
  };
}
