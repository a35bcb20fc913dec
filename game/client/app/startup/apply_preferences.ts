import { effect } from "@preact/signals";
import { currentEdition } from "../../../rules/lexicon.ts";
import { setVolumes } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import {
  followSystemMotion,
  preferences,
  reducedMotion,
} from "../../platform/storage/preferences.ts";
import { toast } from "../../platform/toast.ts";
import {
  interfaceLanguage,
  showInterfaceIn,
} from "../../platform/translation/interface_language.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { forgetTokens } from "../../stage/tokens.ts";

/** Keeps the sound and the style sheet in step with the preferences. */
export function applyPreferences(): void {
  followSystemMotion();
  effect(() => {
    const { music, effects, muted, highContrast, largeText, lowerCase } = preferences.value;
    setVolumes({ music, effects, muted });
    const { classList } = document.documentElement;
    classList.toggle("high-contrast", highContrast);
    classList.toggle("large-text", largeText);
    classList.toggle("lower-case", lowerCase);
    classList.toggle("reduced-motion", reducedMotion.value);
    forgetTokens();
  });
}

/** Keeps the messages in the chosen language. Resolves once the first is showing. */
export function followLanguage(): Promise<void> {
  let shown = Promise.resolve();
  interfaceLanguage.subscribe((code) => {
    shown = showInterfaceIn(code).catch(() => toast(t("The translation did not load.")));
  });
  return shown;
}

/** Fetches a language's words as soon as it is chosen, so that the next visit can be offline. */
export function fetchChosenWords(): void {
  const first = wordLanguage.peek();
  // Whatever needs them asks again, and reports a failure.
  wordLanguage.subscribe((code) =>
    code === first || loadEdition(currentEdition(code)).catch(() => {})
  );
}
