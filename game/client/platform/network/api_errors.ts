/** The server's refusals, in the player's language. */
import {
  type ErrorBody,
  type ErrorCode,
  MAX_NAME_LENGTH,
  type Reason,
} from "../../../formats/api/protocol.ts";
import { isInEnglish, t } from "../messages.ts";

type Wording<Key extends string> = Partial<Record<Key, (values: ErrorBody["values"]) => string>>;

export const REASONS = {
  "name-too-long": () => t("A name can have up to {max} characters.", { max: MAX_NAME_LENGTH }),
  "name-empty": () => t("Please type a name."),
  "name-invisible": () => t("Please use only characters that can be seen."),
  "name-accents": () => t("Please use fewer accents on one letter."),
  "name-offensive": () => t("Sorry, that name can’t be shown to others. Please try another."),
  "copy": () => t("This run is a copy of one that is on the board already."),
  "removed": () => t("This run was taken off the boards."),
  "run-too-old": () => t("This run is too old to be entered."),
  "room-list": (values) =>
    t("This list is too long for a room, which takes up to {max} words.", values),
  "class-pupils": (values) => t("A class can have up to {max} pupils.", values),
  "class-rounds": (values) => t("A class can be set up to {max} practices and tests.", values),
  "class-lists": (values) => t("A class can hold up to {max} lists.", values),
  "needs-card": () => t("This is a class. Use the code on your own card."),
  "no-card": () => t("No card has this code. Check it, or ask your teacher for a new card."),
  "round-played": () => t("Someone has begun this already, so it stays."),
  "used-pass": () =>
    t("This private link has been used, has expired, or is cut short. Make a new one under Manage."),
  "no-duel": () => t("There is no duel with this code. It may have expired."),
  "no-room": () => t("There is no room with this code. It may have been deleted."),
  "called-off": () => t("This duel was called off."),
  "storage-quota": (values) =>
    t("This network has stored its share for now. Try again in {seconds} s.", values),
} satisfies Wording<Reason>;

const movesRefused = () => t("The server could not accept these moves.");
const notNow = () => t("The server cannot do this just now. Please try again later.");

const CODES: Wording<ErrorCode> = {
  "already-entered": () => t("This run has been entered already."),
  "duel-full": () => t("This duel already has two players."),
  "not-your-duel": () => t("You are not a player in this duel."),
  "not-your-room": () => t("You are not a player in this room."),
  "not-the-host": () => t("Only the host can do this."),
  "removed": () => t("The host has removed you from this room."),
  "room-locked": () => t("The host has locked this room."),
  "room-full": () => t("This room is full."),
  "room-closed": () => t("This homework has closed."),
  "out-of-step": () => t("The game has moved on since. Please try again."),
  "bad-ticket": () => t("This run’s seed was not issued by this server."),
  "illegal": movesRefused,
  "bad-replay": movesRefused,
  "unranked": () => t("This kind of run is not ranked."),
  "too-large": () => t("This is too long for the server to take."),
  "too-soon": () => t("This run came back sooner than it could have been played."),
  "daily-hidden": () => t("Enter your own run of this daily first."),
  "too-frequent": (values) => t("Too many requests. Try again in {seconds} s.", values),
  "busy": notNow,
  "unknown-version": notNow,
};

/** What no player should meet is left in the server's words, which are English. */
export function apiErrorText({ error, reason, values, retryAfter, message }: ErrorBody): string {
  const reasons: Wording<Reason> = REASONS;
  const text = (reason && reasons[reason]) ?? CODES[error];
  if (text) return text({ ...values, seconds: retryAfter ?? 0 });
  return isInEnglish() ? message : t("Something went wrong on the server.");
}
