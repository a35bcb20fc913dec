/** Words said aloud by the browser's own voices. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { READING, type Reading } from "../../formats/saves/reading.ts";
import { t } from "./messages.ts";
import { Stored } from "./storage/stored.ts";
import { isOnDevice, rankVoices, tagOf } from "./voices.ts";

/** `blocked` is a browser that speaks only after a tap or a key. */
export type SpeechResult = "spoken" | "stopped" | "blocked" | "failed";

/** Voices can arrive after the page has. */
const VOICES_WAIT_MS = 1500;
/** iOS drops, without a word, speech that no gesture has allowed. */
const START_WAIT_MS = 3000;
/** Some voices never report their end. None takes longer than this for a character, at rate 1. */
const CHARACTER_MS = 200;
/** Google's online voices fail after 14 seconds, so a long text is said in pieces. */
const PIECE = /\S.{0,119}(?=\s|$)|\S+/gsu;

export const RATES = { plain: 0.85, slow: 0.55 } as const;

export const reading = new Stored(READING);

export function preferReading(changes: Partial<Reading>): void {
  reading.update((old) => ({ ...old, ...changes }));
}

/** Holding the utterances keeps Chrome from collecting them before they end. */
let current: { readonly utterances: unknown[]; end(result: SpeechResult): void } | undefined;

/** A remote voice sends its text to the browser's maker. Leave to use any lasts for the visit. */
const mayUseRemote = signal(false);

export function allowRemoteVoices(): void {
  mayUseRemote.value = true;
}

function synthesis(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

/** Best first, with the remote ones. */
export function voicesFor(language: string): SpeechSynthesisVoice[] {
  return rankVoices(synthesis()?.getVoices() ?? [], language, navigator.languages);
}

/** The one that the player picked, or else the best that may be used. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const [voices, isAllowed] = [voicesFor(language), mayUseRemote.value];
  return voices.find(({ name }) => name === reading.value.voices[language]) ??
    voices.find((voice) => isOnDevice(voice) || isAllowed);
}

/** Whether `language` could be spoken, if the player allowed a remote voice. */
export function needsRemoteVoice(language: string): boolean {
  return !voiceFor(language) && voicesFor(language).length > 0;
}

export function remoteVoiceText(): string {
  return t(
    "This device’s only voice for these words is online. Each word and sentence would be sent to the browser’s maker.",
  );
}

/** Whether there is a voice that may be used for `language`; `undefined` while one may yet arrive. */
export function useHasVoice(language: string): boolean | undefined {
  const [hasWaited, setHasWaited] = useState(!synthesis());
  const [, setChanges] = useState(0);
  useEffect(() => {
    const onChange = () => setChanges((count) => count + 1);
    const timer = setTimeout(() => setHasWaited(true), VOICES_WAIT_MS);
    synthesis()?.addEventListener("voiceschanged", onChange);
    return () => {
      clearTimeout(timer);
      synthesis()?.removeEventListener("voiceschanged", onChange);
    };
  }, []);
  return voiceFor(language) !== undefined || (hasWaited ? false : undefined);
}

export function stopSpeaking(): void {
  if (!current) return;
  current.end("stopped");
  synthesis()?.cancel();
}

export interface SpeakOptions {
  readonly rate?: number;
  /** Hears the index of each text as it begins. */
  onText?(index: number): void;
}

/** Says each of `texts` in turn, in place of whatever was being said. It always settles. */
export function speak(
  texts: readonly string[],
  language: string,
  { rate = RATES.plain, onText }: SpeakOptions = {},
): Promise<SpeechResult> {
  stopSpeaking();
  const voice = voiceFor(language);
  if (!voice) return Promise.resolve("failed");
  return new Promise((resolve) => {
    const utterances: SpeechSynthesisUtterance[] = [];
    let timer = setTimeout(() => resolve("blocked"), START_WAIT_MS);
    const isCurrent = () => current?.utterances === utterances;
    const end = (result: SpeechResult) => {
      clearTimeout(timer);
      if (isCurrent()) current = undefined;
      resolve(result);
    };
    current = { utterances, end };
    texts.forEach((text, index) => {
      for (const piece of text.match(PIECE) ?? []) {
        const utterance = new SpeechSynthesisUtterance(piece);
        utterance.onstart = () => {
          if (!isCurrent()) return;
          clearTimeout(timer);
          timer = setTimeout(stopSpeaking, START_WAIT_MS + piece.length * CHARACTER_MS / rate);
          onText?.(index);
        };
        utterance.onend = () => utterance === utterances.at(-1) && end("spoken");
        utterance.onerror = ({ error }) => end(resultOf(error));
        utterances.push(Object.assign(utterance, { voice, rate, lang: tagOf(voice) }));
      }
    });
    for (const utterance of utterances) synthesis()?.speak(utterance);
  });
}

function resultOf(error: SpeechSynthesisErrorCode): SpeechResult {
  if (error === "not-allowed") return "blocked";
  return error === "canceled" || error === "interrupted" ? "stopped" : "failed";
}
