import { computed, signal } from "@preact/signals";
import { PREFERENCES, type Preferences } from "../../formats/saves/preferences.ts";
import { Stored } from "./stored.ts";

export const preferences = new Stored(PREFERENCES);

export function prefer(changes: Partial<Preferences>): void {
  preferences.update((old) => ({ ...old, ...changes }));
}

const systemReducesMotion = signal(false);

export const reducedMotion = computed(() =>
  preferences.value.reducedMotion ?? systemReducesMotion.value
);

export function followSystemMotion(): void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => systemReducesMotion.value = query.matches;
  query.addEventListener("change", follow);
  follow();
}
