import { effect } from "@preact/signals";
import { setVolumes } from "../platform/audio/mod.ts";
import { followSystemMotion, preferences, reducedMotion } from "../platform/preferences.ts";
import { forgetTokens } from "../stage/tokens.ts";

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
