import type { FunctionComponent, VNode } from "preact";
import type { CreatePlayer } from "../../players/par.ts";
import type { Game, ScoredWord } from "../../rules/rules.ts";
import type { Session } from "../../rules/session.ts";
import type { GameView } from "./game_view.ts";

export interface Ladder {
  /** The percentage of par at which each of the eight ranks begins. */
  readonly rungs: readonly number[];
  /** The model player whose score, as the expert, is par. */
  loadPlayer(): Promise<CreatePlayer>;
}

/** What the page knows of a game before its view has been fetched. */
export interface GameEntry<G extends Game = Game> {
  name(): string;
  blurb(): string;
  /** What a challenge promises its taker. */
  sameDeal(): string;
  /** The picture for its card, in a box of 96 by 48. */
  Art(): VNode;
  loadView(): Promise<GameView>;
  /** A game that plays itself behind the title. */
  loadDemo?(): Promise<FunctionComponent>;
  /** The game's own part of the options. */
  Options?(): VNode;

  /** The word that an event scores, if it scores one. */
  scoredWord(event: G["event"]): ScoredWord | undefined;
  /** The words that an event shows to have been missed, for the player to practise. */
  missedWords?(event: G["event"], session: Session<G>): ScoredWord[];
  /** Absent if the game has no ranks. */
  readonly ladder?: Ladder;
  /** If nothing is left to play, as on a lost scoreboard, takes the last steps to the end. */
  conclude(session: Session<G>): void;
  /** For a game with a daily: from 0 to 3 for each level or hand, which gives away no letter. */
  marksOf?(session: Session<G>): number[];
  /** What makes these settings' scores unlike others'. These names are stored: keep them. */
  variantsOf?(settings: G["settings"]): readonly string[];
  /** One of those names as a player reads it. */
  variantText?(variant: string): string | undefined;
  /** Whether two people play the run. */
  isShared?(settings: G["settings"]): boolean;
}

/** The mark for each moon, from the crescent to the full, and the share of full marks it takes. */
const MOON_SHARES = [[0.5, 1 / 8], [1, 1 / 4], [2, 1 / 2], [3, 1]] as const;

/** From 0 to 3. Twice the points are always a moon further, which tells most runs apart. */
export function markFor(points: number, full: number): number {
  return MOON_SHARES.findLast(([, share]) => points > 0 && points >= share * full)?.[0] ?? 0;
}
