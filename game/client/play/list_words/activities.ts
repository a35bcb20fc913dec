import { createContext } from "preact";
import type { GameId } from "../../../rules/games.ts";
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
  /** Opens the page of a saved list. */
  open(_list: SpellingList, _id: string): void {},
  /** Leaves a run for its list's page. */
  returnTo(_list: SpellingList, _id?: string): void {},
  /** Opens a game's setup, with a saved list. */
  play(_game: GameId, _id: string): void {},
  /** Opens the form for a new room, with a saved list. */
  host(_id: string): void {},
});
