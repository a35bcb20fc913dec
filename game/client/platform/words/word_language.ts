/** The language of the words in new runs. It is a choice apart from the interface's, for learners. */
import { computed } from "@preact/signals";
import { DEFAULT_LANGUAGE, isLanguage } from "../../../rules/language.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { disk } from "../storage/stored.ts";
import { interfaceLanguage } from "../translation/interface_language.ts";

export const wordLanguage = computed(() => {
  const code = preferences.value.language ?? interfaceLanguage.value;
  return isLanguage(code) ? code : DEFAULT_LANGUAGE;
});

/** Someone who played when there was only English goes on in English. Call before anything saves. */
export function settleWordLanguage(): void {
  const saved = disk.names();
  if (saved.includes(preferences.format.name)) return;
  // A newcomer's options are saved too, or the next visit would take them for such a player.
  prefer({ language: saved.length > 0 ? DEFAULT_LANGUAGE : null });
}
