import { computed, signal } from "@preact/signals";
import { PREFERENCES, type Preferences } from "../../../formats/saves/preferences.ts";
import { t } from "../messages.ts";
import { toast } from "../toast.ts";
import { Stored } from "./stored.ts";

export const preferences = new Stored(PREFERENCES);

export function prefer(changes: Partial<Preferences>): void {
  preferences.update((old) => ({ ...old, ...changes }));
}

/** For whoever arrives by a teacher's link or code. It stays on until someone turns it off. */
export function turnFamilyModeOn(): void {
  if (preferences.value.family) return;
  prefer({ family: true });
  toast(t("Family mode is now on. It can be turned off under Options."));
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
