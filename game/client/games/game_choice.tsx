import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { ARCADE_GAME_IDS, type GameId } from "../../rules/games.ts";
import { t } from "../platform/messages.ts";
import { Choice } from "../ui/controls/fields.tsx";
import { GAMES } from "./table.ts";

/** A row of tabs, one for each game. */
export function GameChoice({ game }: { readonly game: Signal<GameId> }): VNode {
  return (
    <Choice
      bare
      label={t("Game")}
      options={[...new Set([...ARCADE_GAME_IDS, game.value])]}
      nameOf={(id) => GAMES[id].name()}
      value={game.value}
      onChange={(id) => game.value = id}
    />
  );
}
