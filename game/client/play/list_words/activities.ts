import { createContext } from "preact";
import type { Activity, ListenSettings } from "../../../rules/listen/state.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";

export function activityText(activity: Activity): string {
  return { learn: t("Learn"), practise: t("Practise"), test: t("Test") }[activity];
}

/** What leads from one screen of a list to another. The app passes it in. */
export const ListWays = createContext({
  /** Starts Learn, Practise or Test at once. */
  start(_settings: Partial<ListenSettings>): void {},
  /** Opens the list's page. */
  open(_list: SpellingList): void {},
});
