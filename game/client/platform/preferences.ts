import { computed, effect, signal } from "@preact/signals";
import { PREFERENCES, type Preferences } from "../../formats/saves/preferences.ts";
import { forgetTokens } from "../stage/tokens.ts";
import { setVolumes } from "./audio/mod.ts";
import { Stored } from "./stored.ts";

export const preferences = new Stored(PREFERENCES);

export function prefer(changes: Partial<Preferences>): void {
  preferences.update((old) => ({ ...old, ...changes }));
}

const systemQuery = matchMedia("(prefers-reduced-motion: reduce)");
const systemReducesMotion = signal(systemQuery.matches);
systemQuery.addEventListener("change", () => systemReducesMotion.value = systemQuery.matches);

export const reducedMotion = computed(() =>
  preferences.value.reducedMotion ?? systemReducesMotion.value
);

/** Keeps the sound and the style sheet in step with the preferences. */
export function applyPreferences(): void {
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
