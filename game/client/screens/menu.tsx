import { BoardsScreen } from "../boards/boards_screen.tsx";
import { goBack, openScreen } from "../navigation.ts";
import { hasServer } from "../online/api.ts";
import { openDaily } from "../online/daily/daily_screen.tsx";
import { openDuels } from "../online/duel/open.ts";
import { openLists } from "../own_lists/open.tsx";
import type { IconName } from "../ui/icon.tsx";
import { openWordBook } from "../word_book/open.tsx";
import { Credits } from "./credits.tsx";
import { HowToPlay } from "./how_to_play.tsx";
import { Options } from "./options.tsx";

export interface MenuItem {
  readonly name: string;
  readonly icon: IconName;
  open(): void;
  /** Left out if the item is always there. */
  isAvailable?(): boolean;
}

/** The title's entries below the games. */
export const MENU: readonly MenuItem[] = [
  { name: "Daily", icon: "calendar", open: () => openDaily() },
  { name: "Duel", icon: "people", open: openDuels, isAvailable: () => hasServer },
  { name: "Leaderboards", icon: "trophy", open: () => openScreen(<BoardsScreen />) },

  { name: "Word book", icon: "book", open: openWordBook },
  { name: "My lists", icon: "list", open: openLists },
  { name: "How to play", icon: "help", open: () => openScreen(<HowToPlay />) },
  { name: "Options", icon: "options", open: () => openScreen(<Options onBack={goBack} />) },
  { name: "Credits", icon: "heart", open: () => openScreen(<Credits />) },
];
