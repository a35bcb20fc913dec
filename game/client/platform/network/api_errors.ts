/** The server's refusals, in the player's language. */
import type { NameFault } from "../../../formats/api/names.ts";
import { type ErrorBody, MAX_NAME_LENGTH } from "../../../formats/api/protocol.ts";
import { t } from "../messages.ts";

export function nameFaultText(fault: NameFault): string {
  switch (fault) {
    case "name-too-long":
      return t("A name can have up to {max} characters.", { max: MAX_NAME_LENGTH });
    case "name-empty":
      return t("Please type a name.");
    case "name-invisible":
      return t("Please use only characters that can be seen.");
    case "name-accents":
      return t("Please use fewer accents on one letter.");
    case "name-offensive":
      return t("Sorry, that name can’t be shown to others. Please try another.");
  }
}

/** Only a refusal that this release does not know is left in the server's English. */
export function apiErrorText(refusal: ErrorBody): string {
  return reasonText(refusal) ?? codeText(refusal) ?? refusal.message;
}

function reasonText({ reason, values }: ErrorBody): string | undefined {
  switch (reason) {
    case "name-too-long":
    case "name-empty":
    case "name-invisible":
    case "name-accents":
    case "name-offensive":
      return nameFaultText(reason);
    case "copy":
      return t("This run is a copy of one that is on the board already.");
    case "removed":
      return t("This run was taken off the boards.");
    case "run-too-old":
      return t("This run is too old to be entered.");
    case "room-list":
      return t("This list is too long for a room, which takes up to {max} words.", values);
    case "class-pupils":
      return t("A class can have up to {max} pupils.", values);
    case "class-rounds":
      return t("A class can be set up to {max} practices and tests.", values);
    case "class-lists":
      return t("A class can hold up to {max} lists.", values);
    case "needs-card":
      return t("This is a class. Use the code on your own card.");
    case "no-card":
      return t("No card has this code. Check it, or ask your teacher for a new card.");
    case "round-played":
      return t("Someone has begun this already, so it stays.");
    case "used-pass":
      return t(
        "This private link has been used, has expired, or is cut short. Make a new one under Manage.",
      );
    case "no-duel":
      return t("There is no duel with this code. It may have expired.");
    case "no-room":
      return t("There is no room with this code. It may have been deleted.");
    case "called-off":
      return t("This duel was called off.");
    case "storage-quota":
      return t("This network has stored all that it may in a day. Try again tomorrow.");
    default:
      return undefined;
  }
}

function codeText({ error, retryAfter = 0 }: ErrorBody): string | undefined {
  switch (error) {
    case "already-entered":
      return t("This run has been entered already.");
    case "duel-full":
      return t("This duel already has two players.");
    case "not-your-duel":
      return t("You are not a player in this duel.");
    case "not-your-room":
      return t("You are not a player in this room.");
    case "not-the-host":
      return t("Only the host can do this.");
    case "removed":
      return t("The host has removed you from this room.");
    case "room-locked":
      return t("The host has locked this room.");
    case "room-full":
      return t("This room is full.");
    case "room-closed":
      return t("This homework has closed.");
    case "out-of-step":
      return t("The game has moved on since. Please try again.");
    case "bad-ticket":
      return t("This run’s seed was not issued by this server.");
    case "bad-replay":
    case "illegal":
      return t("The server could not accept these moves.");
    case "unranked":
      return t("This kind of run is not ranked.");
    case "too-large":
      return t("This is too long for the server to take.");
    case "too-soon":
      return t("This run came back sooner than it could have been played.");
    case "daily-hidden":
      return t("Enter your own run of this daily first.");
    case "too-frequent":
      return t("Too many requests. Try again in {seconds} s.", { seconds: retryAfter });
    case "unknown-version":
    case "busy":
      return t("The server cannot do this just now. Please try again later.");
    case "malformed":
    case "not-json":
    case "wrong-method":
    case "unauthorised":
    case "server-fault":
      return t("Something went wrong on the server.");
    default:
      return undefined;
  }
}
