import { BoardsScreen } from "../features/boards/boards_screen.tsx";
import { openDaily } from "../features/daily/daily_screen.tsx";
import { openDuels } from "../features/duel/open.ts";
import { openLists } from "../features/lists/open.tsx";
import { openWordBook } from "../features/word_book/open.tsx";
import { HowToPlay } from "../games/how_to_play.tsx";
import { hasServer } from "../platform/http.ts";
import { goBack, openScreen } from "../platform/navigation.ts";
import type { IconName } from "../ui/icon.tsx";
import { Credits } from "./credits.tsx";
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
