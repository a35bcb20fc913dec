import type { Guess } from "../../../formats/word_list/entries.ts";
import type { Role } from "../../../formats/word_list/guesses.ts";
import type { LeftOut, Reason } from "../../../formats/word_list/types.ts";
import { t } from "../../platform/messages.ts";
import type { Failure } from "./reading.ts";

export function failureText({ fault }: Failure): string {
  switch (fault) {
    case "too-large":
      return t("This list is over the limit of 32 MB. Split it into smaller lists.");
    case "too-many-words":
      return t("This list is over the limit of 3 million entries. Split it into smaller lists.");
    case "pdf":
      return t("This is a PDF file. Copy its words and paste them here.");
    case "document":
      return t(
        "This is a document, as from Word or PowerPoint. Copy its words and paste them here.",
      );
    case "spreadsheet":
      return t(
        "This is a spreadsheet, as from Excel. Copy its cells and paste them here, or save it as CSV.",
      );
    case "web-page":
      return t("This is a web page or an XML file. Copy its words and paste them here.");
    case "archive":
      return t("This is a zip or another archive. Unpack it and use the list inside.");
    case "picture":
      return t("This is a picture. Type its words in here.");
    case "not-text":
      return t("This is not plain text. From Word or Excel, copy the words and paste them here.");
    case "not-loaded":
      return t("The list reader did not load. Check the connection.");
    default:
      return t("This list could not be read.");
  }
}

const REASONS: Readonly<Record<Reason, () => string>> = {
  "heading": () => t("a title or heading"),
  "note": () => t("a note that could not be kept"),
  "other-column": () => t("not in a column of words"),
  "repeat": () => t("already in the list"),
  "several-words": () => t("more than four words"),
  "apostrophe": () => t("a stray apostrophe"),
  "hyphen": () => t("only part of a word"),
  "digit": () => t("has a digit"),
  "symbol": () => t("has a character that is not a letter"),
  "other-script": () => t("has a letter that the list’s language lacks"),
  "garbled": () => t("has a garbled letter; save the list as UTF-8"),
  "too-short": () => t("too short"),
  "too-long": () => t("too long"),
};

export function leftOutText({ line, text, reason }: LeftOut): string {
  return t("Line {line, number}: “{text}” ({reason})", { line, text, reason: REASONS[reason]() });
}

export function guessText({ choice }: Guess): string {
  switch (choice) {
    case "hasHeading":
      return t("The first line is a heading");
    case "splitsAtSpaces":
      return t("A space starts a new word");
    case "notesAreWords":
      return t("Both are words to spell, not a word and its clue");
  }
}

export function roleText(role: Role): string {
  return {
    word: t("Words"),
    clue: t("Clues"),
    sentence: t("Sentences"),
    ignore: t("Skip ##a column"),
  }[role];
}
