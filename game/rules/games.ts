import { FALLDOWN, SPELLDOWN } from "./falldown/rules.ts";
import { HAND } from "./hand/rules.ts";
import { LISTEN, LISTEN_1 } from "./listen/rules.ts";
import { RAIN, STORM } from "./rain/rules.ts";
import type { Rules } from "./rules.ts";

/** Every version of every game's rules that a replay can name, oldest first. */
const RULES = {
  rain: [RAIN],
  storm: [STORM],
  hand: [HAND],
  falldown: [FALLDOWN],
  spelldown: [SPELLDOWN],
  listen: [LISTEN_1, LISTEN],
} as const;

export type GameId = keyof typeof RULES;

/** One game's own type of rules, or any game's if `Id` may be any. */
type RulesOf<Id extends GameId> = GameId extends Id ? Rules : typeof RULES[Id][number];

export function isGameId(name: string): name is GameId {
  return Object.hasOwn(RULES, name);
}

export const GAME_IDS: readonly GameId[] = Object.keys(RULES).filter(isGameId);

/** The games that stand by themselves, each with a card on the title and its boards. */
export const ARCADE_GAME_IDS: readonly GameId[] = GAME_IDS.filter((game) =>
  !currentRules(game).needsList
);

/** The rules that new runs are played by. */
export function currentRules<Id extends GameId>(game: Id): RulesOf<Id>;
export function currentRules(game: GameId): Rules {
  const versions: readonly Rules[] = RULES[game];
  return versions.reduce((_, newer) => newer);
}

export function findRules<Id extends GameId>(game: Id, version: number): RulesOf<Id> | undefined;
export function findRules(game: string, version: number): Rules | undefined;
export function findRules(game: string, version: number): Rules | undefined {
  if (!isGameId(game)) return undefined;
  const versions: readonly Rules[] = RULES[game];
  return versions.find((rules) => rules.version === version);
}

export function gameIdOf({ game }: Rules): GameId {
  if (!isGameId(game)) throw new RangeError(`"${game}" is not in the table of games`);
  return game;
}
