import type {
  RoomInvitation,
  RoomTerms,
  RoomView,
  RunResult,
  Standing,
  Supports,
} from "../../../formats/api/rooms.ts";
import { currentRules, isGameId } from "../../../rules/games.ts";
import { isLanguage, languageOf } from "../../../rules/language.ts";
import { GAMES } from "../../games/table.ts";
import { t, timeText } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { difficultyText } from "../../ui/wording.ts";

/** The lengths of a live round that a host is offered. */
export const MINUTES = [1, 2, 3, 5, 10];

/** A room made by a later release may have a game that this one lacks. */
export function gameName({ game }: RoomTerms): string {
  return isGameId(game) ? GAMES[game].name() : game;
}

export function roomTitle(terms: RoomTerms): string {
  return terms.listName || gameName(terms);
}

export function titleOf({ use, name, terms }: RoomInvitation): string {
  return name ??
    (use === "party" ? t("Party") : use === "table" ? t("Family table") : roomTitle(terms));
}

/** Whether a room is one of friends or family, rather than a teacher's. */
export function isAmongFriends({ use }: { readonly use?: string }): boolean {
  return use === "party" || use === "table";
}

export function termsText(terms: RoomTerms): string {
  const { game, difficulty, language } = terms;
  // A game that only asks a list's words has no difficulty, and they may be in any language.
  if (isGameId(game) && currentRules(game).needsList) return gameName(terms);
  return [
    gameName(terms),
    difficultyText(difficulty),
    isLanguage(language) ? languageOf(language).name : language,
  ].join(" · ");
}

/** A party counts its rounds from the start of each match. */
export function roundNumber({ round, match }: RoomView): number {
  return round - (match?.from ?? 1) + 1;
}

export function playersText(count: number): string {
  return t("{count, plural, one {# player} other {# players}}", { count });
}

export function closingText(endsAt: number, isOver: boolean): string {
  if (isOver) return t("This homework has closed.");
  return t("Open until {time}", {
    time: timeText(endsAt, { dateStyle: "full", timeStyle: "short" }),
  });
}

export function wordsText(count: number): string {
  return t("{count, plural, one {# word} other {# words}}", { count });
}

/** Of a pupil's try, if there is one. */
export function statusText(run: Pick<RunResult, "finished" | "late"> | null): string {
  if (!run) return t("Not done");
  if (!run.finished) return t("Unfinished");
  return run.late ? t("Sent late") : t("Finished");
}

/** What a pupil of a class was given, or nothing. */
export function supportsText({ words, tiles, moreTime }: Supports = {}): string {
  return [
    words && t("{words, plural, one {First word} other {First # words}} only", { words }),
    tiles && t("Letter tiles"),
    moreTime && t("More time"),
  ].filter(Boolean).join(" · ");
}

/**
 * Family mode on a player's own device shows no name that someone else typed, except among friends:
 * they were asked there by someone they know, and a rival called "Player 2" is no fun.
 */
export function nameFor(
  { id, name }: Pick<Standing, "id" | "name">,
  view: Pick<RoomView, "use" | "you">,
): string {
  const isOther = view.you !== null && id !== view.you;
  const isHidden = preferences.value.family && isOther && !isAmongFriends(view);
  return isHidden ? t("Player {number}", { number: id }) : name;
}

/** How a game is played in a round, in the time that a countdown takes to read. */
export function briefText({ game }: Pick<RoomTerms, "game">): string {
  return {
    rain: t("Letters fall. Type or tap them to spell words before they reach the river."),
    storm: t("The river rises. Spell words from the falling letters to push it down."),
    hand: t("Make words from a hand of tiles, then take the next hand. Long words score most."),
    falldown: t("Steer left and right to drop the ball through the gaps. Keep away from the top."),
    spelldown: t("Drop through the gaps to take their letters, and bank each word that you spell."),
    listen: t("Turn your sound on, and spell each word that you hear."),
  }[game];
}
