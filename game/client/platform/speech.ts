/** Words said aloud by the browser's own voices. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "./messages.ts";

/** `blocked` is a browser that speaks only after a tap or a key. */
export type SpeechResult = "spoken" | "stopped" | "blocked" | "failed";

/** Voices can arrive after the page has. */
const VOICES_WAIT_MS = 1500;
/** iOS drops, without a word, speech that no gesture has allowed. */
const START_WAIT_MS = 3000;

export const RATES = { plain: 0.85, slow: 0.55 } as const;

/** Holding the utterances keeps Chrome from collecting them before they end. */
let current: { readonly utterances: unknown[]; end(result: SpeechResult): void } | undefined;

/** A remote voice sends its text to the browser's maker. Leave to use one lasts for the visit. */
const mayUseRemote = signal(false);

export function allowRemoteVoices(): void {
  mayUseRemote.value = true;
}

function synthesis(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

/** Best first: those on the device, which send the words nowhere, and then the player's accent. */
function allVoicesFor(language: string): SpeechSynthesisVoice[] {
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
  const merit = (voice: SpeechSynthesisVoice) =>
    4 * Number(voice.localService) + 2 * Number(navigator.languages.includes(tagOf(voice))) +
    Number(voice.default);
  return (synthesis()?.getVoices() ?? [])
    .filter((voice) => tagOf(voice).split("-")[0] === language)
    .sort((a, b) => merit(b) - merit(a));
}

function voicesFor(language: string): SpeechSynthesisVoice[] {
  const isAllowed = mayUseRemote.value;
  return allVoicesFor(language).filter(({ localService }) => localService || isAllowed);
}

/** Whether `language` could be spoken, if the player allowed a remote voice. */
export function needsRemoteVoice(language: string): boolean {
  return voicesFor(language).length === 0 && allVoicesFor(language).length > 0;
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
  return voicesFor(language).length > 0 || (hasWaited ? false : undefined);
}

export function stopSpeaking(): void {
  if (!current) return;
  current.end("stopped");
  synthesis()?.cancel();
}

/** Says each of `texts` in turn, in place of whatever was being said. */
export function speak(
  texts: readonly string[],
  language: string,
  rate: number = RATES.plain,
): Promise<SpeechResult> {
  stopSpeaking();
  const [best] = voicesFor(language);
  if (!best) return Promise.resolve("failed");
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve("blocked"), START_WAIT_MS);
    const utterances = texts.map((text) => new SpeechSynthesisUtterance(text));
    const end = (result: SpeechResult) => {
      clearTimeout(timer);
      if (current?.utterances === utterances) current = undefined;
      resolve(result);
    };
    current = { utterances, end };
    for (const utterance of utterances) {
      utterance.lang = best.lang.replace("_", "-");
      // Left to choose, a device takes its usual voice. The first in its list may be a novelty.
      // But if any voice is remote, the usual one may be.
      if (allVoicesFor(language).some(({ localService }) => !localService)) utterance.voice = best;
      utterance.rate = rate;
      utterance.onstart = () => clearTimeout(timer);
      utterance.onend = () => utterance === utterances.at(-1) && end("spoken");
      utterance.onerror = ({ error }) => end(resultOf(error));
      synthesis()?.speak(utterance);
    }
  });
}

function resultOf(error: SpeechSynthesisErrorCode): SpeechResult {
  if (error === "not-allowed") return "blocked";
  return error === "canceled" || error === "interrupted" ? "stopped" : "failed";
}
