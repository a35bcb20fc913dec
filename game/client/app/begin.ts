import type { GameId } from "../../rules/games.ts";
import type { Settings } from "../../rules/settings.ts";
import { GAMES } from "../games/table.ts";
import { startRun } from "./start.tsx";

/** Starts a run from a menu, which unlike a link lets the game teach a newcomer first. */
export async function begin(game: GameId, settings: Partial<Settings> = {}): Promise<void> {
  const view = await GAMES[game].loadView();
  const start = () => startRun(game, settings);
  await (view.teachThen ? view.teachThen(start) : start());
}
