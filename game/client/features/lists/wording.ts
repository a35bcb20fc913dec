import type { Guess } from "../../../formats/word_list/entries.ts";
import type { Role } from "../../../formats/word_list/guesses.ts";
import { DOCUMENT_LIMITS, type LeftOut, type Reason } from "../../../formats/word_list/types.ts";
import { MAX_ENTRIES } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import type { Failure } from "./reading.ts";

export function failureText({ fault }: Failure): string {
  switch (fault) {
    case "too-large":
      return t("This list is over the limit of 32 MB. Split it into smaller lists.");
    case "too-many-words":
      return t("This list is over the limit of 3 million entries. Split it into smaller lists.");
    case "too-long-without-tiles":
      return t(
        "A list in this language can have {count, number} words. Split it into smaller lists.",
        { count: MAX_ENTRIES },
      );
    case "too-large-unpacked":
      return t(
        "This file unpacks to over {megabytes} MB. Copy its words and paste them here.",
        DOCUMENT_LIMITS,
      );
    case "too-slow":
      return t(
        "This file took over {seconds} seconds to open. Copy its words and paste them here.",
        DOCUMENT_LIMITS,
      );
    case "scan":
      return t("This file is a scan: it holds pictures, and no text. Type its words in here.");
    case "locked":
      return t("This file has a password. Open it, copy its words and paste them here.");
    case "damaged":
      return t(
        "This file is damaged. If another program opens it, copy its words and paste them here.",
      );
    case "document":
      return t(
        "This kind of document cannot be read. Save it as Word (.docx), or paste its words here.",
      );
    case "spreadsheet":
      return t(
        "This kind of spreadsheet cannot be read. Save it as Excel (.xlsx), or paste its cells here.",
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
    case "joinsSyllables":
      return t("The marks part syllables, not words");
  }
}

export function roleText(role: Role): string {
  return {
    word: t("Words"),
    clue: t("Clues"),
    sentence: t("Sentences"),
    group: t("Groups"),
    ignore: t("Skip ##a column"),
  }[role];
}
