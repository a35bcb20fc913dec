/** How a list's words are said and shown: the voice, and a cream page. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { locale, t } from "../../platform/messages.ts";
import {
  preferReading,
  reading,
  speak,
  useHasVoice,
  voiceFor,
  voicesFor,
} from "../../platform/speech.ts";
import { isOnDevice } from "../../platform/voices.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";

/** One screen may take over from another before that has gone. */
let creamScreens = 0;

function countCreamScreens(change: number): void {
  creamScreens += change;
  for (const name of ["look-paper", "cream"]) {
    document.body.classList.toggle(name, creamScreens > 0);
  }
}

/** While `isOn`, turns the whole page still and cream, if the player has asked for that. */
export function useCream(isOn: boolean): void {
  const isCream = isOn && reading.value.cream;
  useLayoutEffect(() => {
    if (!isCream) return;
    countCreamScreens(1);
    return () => countCreamScreens(-1);
  }, [isCream]);
}

export function ReadingFields({ language }: { readonly language: string }): VNode {
  const onChange = (cream: boolean) => preferReading({ cream });
  return (
    <>
      <VoiceField language={language} />
      <p class="hint">{t("If you hear nothing, turn the sound up or try another voice.")}</p>
      <Toggle label={t("Cream background")} value={reading.value.cream} onChange={onChange} />
    </>
  );
}

/** What a language is called, in the interface's own unless told. */
export function languageName(language: string, inLanguage = locale.value): string {
  return new Intl.DisplayNames(inLanguage, { type: "language" }).of(language) ?? language;
}

export function noVoiceText(language: string): string {
  return t("This device has no voice for {language}.", { language: languageName(language) });
}

export function VoiceField({ language }: { readonly language: string }): VNode | null {
  const hasVoice = useHasVoice(language);
  const voices = voicesFor(language);
  if (voices.length === 0) {
    return hasVoice === false ? <p class="hint">{noVoiceText(language)}</p> : null;
  }
  const current = voiceFor(language)?.name ?? "";
  // A word of the list would give an answer away, and every voice can count.
  const tryIt = () => void speak([`${languageName(language, language)}. 1, 2, 3.`], language);
  function pick(select: HTMLSelectElement): void {
    const name = select.value;
    const use = () => {
      preferReading({ voices: { ...reading.value.voices, [language]: name } });
      tryIt();
    };
    if (voices.some((voice) => voice.name === name && isOnDevice(voice))) return use();
    select.value = current;
    const message = t("Each word and sentence would be sent to the browser’s maker.");
    askFirst({ title: t("Use an online voice?"), message, yes: t("Use it"), no: t("Back") }, use);
  }
  return (
    <div class="voice-field">
      <label class="field">
        {t("Voice")}
        <select value={current} onChange={(event) => pick(event.currentTarget)}>
          {!current && <option value="" disabled />}
          {voices.map((voice) => (
            <option key={voice.name} value={voice.name}>
              {isOnDevice(voice) ? voice.name : t("{name} (online)", { name: voice.name })}
            </option>
          ))}
        </select>
      </label>
      <Button icon="sound" label={t("Hear this voice")} disabled={!current} onClick={tryIt} />
    </div>
  );
}
