/** The list that each game last practised in this visit. It is held by id, so never out of date. */
import type { GameId } from "../../../rules/games.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";

const chosen = new Map<GameId, string | undefined>();

export function chooseList(game: GameId, id: string | undefined): void {
  chosen.set(game, id);
}

export async function chosenList(game: GameId): Promise<SpellingList | undefined> {
  if (!chosen.get(game)) return undefined;
  const { listToPlay, ownLists } = await import("./store.ts");
  const list = ownLists.value.find(({ id }) => id === chosen.get(game));
  return list && await listToPlay(list);
}
