import { CHALLENGE_PARAMETER } from "../../formats/challenge.ts";
import { GAME_IDS, isGameId } from "../../rules/games.ts";
import { MAX_SEED } from "../../rules/random.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { followDuelLink } from "../features/duel/open.ts";
import { GAMES } from "../games/table.ts";
import { listText, t } from "../platform/messages.ts";
import { showScreen } from "../platform/navigation.ts";
import { followListLink, openChallenge, openDaily } from "./open.tsx";
import { startRun } from "./start.tsx";

type Follow = (value: string, parameters: URLSearchParams) => Promise<void>;

/** What a link can ask for, by parameter. Each throws an error that says what is wrong with it. */
const LINKS: Readonly<Record<string, Follow>> = {
  game: followGameLink,
  daily: (game) => openDaily(game, showScreen),
  duel: followDuelLink,
  [CHALLENGE_PARAMETER]: (text) => openChallenge(text, showScreen),
  list: followListLink,
};

/** The page's link, if it asks for anything. Its parameters may follow a `?` or a `#`. */
export function findLink(): (() => Promise<void>) | undefined {
  const parameters = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  for (const [name, follow] of Object.entries(LINKS)) {
    const value = parameters.get(name);
    if (value !== null) return () => follow(value, parameters);
  }
}

async function followGameLink(name: string, parameters: URLSearchParams): Promise<void> {
  const game = name.trim().toLowerCase();
  if (!isGameId(game)) {
    throw new Error(
      t('There is no game "{name}". Try {others}.', {
        name,
        others: listText(GAME_IDS, "disjunction"),
      }),
    );
  }
  const wanted = parameters.get("difficulty") ?? "normal";
  const difficulty = DIFFICULTIES.find((known) => known === wanted.trim().toLowerCase());
  if (!difficulty) {
    throw new Error(
      t('There is no difficulty "{wanted}". Try {others}.', {
        wanted,
        others: listText(DIFFICULTIES, "disjunction"),
      }),
    );
  }
  const seed = parameters.get("seed")?.trim();
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    throw new Error(
      t('A seed is a whole number from 0 to {max}, not "{seed}".', { max: MAX_SEED, seed }),
    );
  }
  const view = await GAMES[game].loadView();
  const settings = { difficulty, ...view.settingsFromLink?.(parameters) };
  const draw = seed === undefined ? undefined : { seed: Number(seed), origin: { kind: "link" } };
  await startRun(game, settings, draw);
}
