/** A stand-in for the browser's speech, which notes what it is asked to say and makes no sound. */
import type { Page } from "playwright-core";
import { type DeviceOptions, type Site, visit } from "./page.ts";

export interface Said {
  readonly text: string;
  readonly lang: string;
  readonly rate: number;
}

export interface SpeechOptions {
  /** The languages of its voices. A test can add more later, with `addVoice(lang)` in the page. */
  readonly voices?: readonly string[];
  /** Whether its voices are on a server. */
  readonly isRemote?: boolean;
  /** How every utterance fails, until a test clears the page's `speechError`. */
  readonly error?: string;
  /** Whether speech starts and then never ends. */
  readonly hangs?: boolean;
}

/** A script for a page. */
export function standInSpeech(
  { voices = ["en-GB"], isRemote, error, hangs }: SpeechOptions = {},
): string {
  return `{
    const voices = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel() {},
      speak(utterance) {
        const { text, lang, rate } = utterance;
        if (!speechError) said.push({ text, lang, rate });
        setTimeout(() => {
          if (speechError) return utterance.onerror({ error: speechError });
          utterance.onstart();
          if (${!hangs}) utterance.onend();
        });
      },
    });
    Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis });
    Object.assign(globalThis, {
      said: [],
      speechError: ${JSON.stringify(error)},
      SpeechSynthesisUtterance: class { constructor(text) { this.text = text } },
      addVoice(lang) {
        voices.push({ name: lang, voiceURI: lang, lang, localService: ${!isRemote}, default: false });
        synthesis.dispatchEvent(new Event("voiceschanged"));
      },
    });
    ${JSON.stringify(voices)}.forEach(addVoice);
  }`;
}

/** A script for a page. A machine's own voices differ, and may arrive at any step of a test. */
export const NO_VOICES: string = standInSpeech({ voices: [] });

/** Opens `path` on a new device that has the stand-in. */
export async function openSpeaking(
  site: Site,
  path: string,
  speech: SpeechOptions = {},
  options: DeviceOptions = {},
): Promise<Page> {
  const device = await site.device(options);
  await device.addInitScript(standInSpeech(speech));
  const page = await device.newPage();
  await visit(page, path);
  return page;
}

/** Waits until something has been said, and gives all that has been since the last call. */
export async function heard(page: Page): Promise<Said[]> {
  // The page's policy forbids the `eval` that a condition in a string would need.
  await page.waitForFunction(() => Reflect.get(globalThis, "said").length > 0, null, {
    polling: 20,
  });
  return await page.evaluate("said.splice(0)");
}
