import type { PupilResult, RoomTerms, Standing } from "../../../formats/api/rooms.ts";
import { isGameId } from "../../../rules/games.ts";
import { isLanguage, languageOf } from "../../../rules/language.ts";
import { GAMES } from "../../games/table.ts";
import { t, timeText } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { difficultyText } from "../../ui/wording.ts";

/** A room made by a later release may have a game that this one lacks. */
function gameName({ game }: RoomTerms): string {
  return isGameId(game) ? GAMES[game].name() : game;
}

export function roomTitle(terms: RoomTerms): string {
  return terms.listName || gameName(terms);
}

export function termsText(terms: RoomTerms): string {
  const { difficulty, language } = terms;
  return [
    gameName(terms),
    difficultyText(difficulty),
    isLanguage(language) ? languageOf(language).name : language,
  ].join(" · ");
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

export function statusText({ run }: PupilResult): string {
  if (!run) return t("Not played");
  if (!run.finished) return t("Unfinished");
  return run.late ? t("Sent late") : t("Finished");
}

/** Of a word that the pupil saw before spelling it. */
export function shownText(): string {
  return t("shown ##a word");
}

/** Family mode on a player's own device shows no name that someone else typed. */
export function nameFor({ id, name }: Standing, you: number | null): string {
  const isHidden = preferences.value.family && you !== null && id !== you;
  return isHidden ? t("Player {number}", { number: id }) : name;
}
