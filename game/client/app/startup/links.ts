import { CHALLENGE_PARAMETER } from "../../../formats/challenge.ts";
import { ARCADE_GAME_IDS } from "../../../rules/games.ts";
import { DEFAULT_LANGUAGE, languageOf, LANGUAGES } from "../../../rules/language.ts";
import { currentEdition, type EditionId } from "../../../rules/lexicon.ts";
import { MAX_SEED } from "../../../rules/random.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import { followDuelLink } from "../../features/duel/open.ts";
import { followRoomLink } from "../../features/rooms/open.ts";
import { GAMES } from "../../games/table.ts";
import { linkParameters } from "../../platform/link_parameters.ts";
import { listText, t } from "../../platform/messages.ts";
import { showScreen } from "../../platform/navigation.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import type { Draw } from "../../play/records/origin.ts";
import { followListLink, openChallenge, openDaily } from "../open.tsx";
import { startRun } from "../runs/start.tsx";

type Follow = (value: string, parameters: URLSearchParams) => Promise<void>;

type Refusal = (values: { wanted: string; others: string }) => string;

const noGame: Refusal = (values) => t('There is no game "{wanted}". Try {others}.', values);
const noLanguage: Refusal = (values) => t('There is no language "{wanted}". Try {others}.', values);
const noDifficulty: Refusal = (values) =>
  t('There is no difficulty "{wanted}". Try {others}.', values);

/** What a link can ask for, by parameter. Each throws an error that says what is wrong with it. */
const LINKS: Readonly<Record<string, Follow>> = {
  game: followGameLink,
  daily: (game, parameters) => openDaily({ game, language: languageIn(parameters) }, showScreen),
  duel: followDuelLink,
  room: followRoomLink,
  card: async (text) => (await import("../../features/rooms/class/open.tsx")).followCardLink(text),
  [CHALLENGE_PARAMETER]: (text) => openChallenge(text, showScreen),
  list: followListLink,
};

/** What a link, by default the page's, asks for. Its parameters may follow a `?` or a `#`. */
export function findLink(parameters = linkParameters(location)): (() => Promise<void>) | undefined {
  for (const [name, follow] of Object.entries(LINKS)) {
    const value = parameters.get(name);
    if (value !== null) return () => follow(value, parameters);
  }
}

/** The language of the words that a link asks for, if it does. Throws if there is no such one. */
function languageIn(parameters: URLSearchParams): string | undefined {
  const wanted = parameters.get("language");
  // A link that fixes its letters and names no language was made for English.
  if (wanted === null) {
    return parameters.has("seed") || parameters.has("letters") ? DEFAULT_LANGUAGE : undefined;
  }
  return oneOf(LANGUAGES.map(({ code }) => code), wanted, noLanguage);
}

/** The words that a link asks for. A seed deals the same letters for good, so it keeps edition 1. */
function editionIn(parameters: URLSearchParams): EditionId {
  const { language, edition: newest } = currentEdition(
    languageIn(parameters) ?? wordLanguage.peek(),
  );
  if (!parameters.has("seed")) return { language, edition: newest };
  const wanted = parameters.get("edition") ?? "1";
  const edition = Number(wanted);
  if (Number.isInteger(edition) && edition >= 1 && edition <= newest) return { language, edition };
  throw new Error(t('There is no edition "{wanted}". The newest is {newest}.', { wanted, newest }));
}

/** The words that this visit will need first. */
export function editionOfVisit(): EditionId {
  try {
    return editionIn(linkParameters(location));
  } catch {
    return currentEdition(wordLanguage.peek()); // Following the link will say what is wrong.
  }
}

/** `text` as one of `known`, in any case. Or else throws `refusal`, which is told the others. */
function oneOf<T extends string>(known: readonly T[], text: string, refusal: Refusal): T {
  const found = known.find((name) => name === text.trim().toLowerCase());
  if (found) return found;
  throw new Error(refusal({ wanted: text, others: listText(known, "disjunction") }));
}

async function followGameLink(name: string, parameters: URLSearchParams): Promise<void> {
  const game = oneOf(ARCADE_GAME_IDS, name, noGame);
  const difficulty = oneOf(DIFFICULTIES, parameters.get("difficulty") ?? "normal", noDifficulty);
  const seed = parameters.get("seed")?.trim();
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    throw new Error(
      t('A seed is a whole number from 0 to {max}, not "{seed}".', { max: MAX_SEED, seed }),
    );
  }
  const view = await GAMES[game].loadView();
  const { language, edition } = editionIn(parameters);
  const settings = {
    difficulty,
    language,
    ...view.settingsFromLink?.(parameters, languageOf(language)),
  };
  const draw: Draw | undefined = seed === undefined
    ? undefined
    : { seed: Number(seed), edition, origin: { kind: "link" } };
  await startRun(game, settings, draw);
}
