/** A list without columns: a word a line, or several with commas or spaces between them. */
import { withoutArticle } from "../../rules/spelling_list.ts";
import type { Collector } from "./collector.ts";
import {
  bare,
  EMOJI,
  hasMarker,
  isFiller,
  isOneWord,
  MAX_ENTRY_LENGTH,
  mentions,
} from "./entry.ts";
import { splitCards } from "./flashcards.ts";
import { BEGINNING, BRACKETED } from "./forms.ts";
import { isHeading, WORD_COLUMN } from "./heading.ts";
import { checkCount, eachLine } from "./text.ts";

/** The comma of `equip (–ped, –ment)` is none. */
const SEPARATOR = /,(?! ?[-–]\p{L}{1,8}[,)])|[;\t|•·，、]| \/ /u;
/** The space before the next number of `1. cat 2. dog`. */
const BEFORE_NUMBER = / (?=\(?\d{1,7}[.)] ?[\p{L}_"“])/u;
/** What parts a word from its meaning: `because - for the reason that`, `run (verb)`. */
const NOTE_START = new RegExp(
  String.raw`(?<=[\p{L}\p{M}"”'’*)${EMOJI}])(?!${BRACKETED.source}| ${BEGINNING.source})` +
    String.raw`(?: *[-–—=] +|—|: |(?<=\p{L}{2})\. (?=\p{Lu}\S* \p{Ll})| ?=| ?(?=[([]))`,
  "u",
);
/** `knight The knight rode a horse.`, and in a dictation the word once more. */
const WORD_AND_SENTENCE =
  /^((?:\S{1,8}\s+)??(\p{L}[\p{L}'’-]*(?: \p{L}[\p{L}'’-]*){0,2}?))\s+(["“«¿¡]?\p{Lu}\S* .*[.!?]["”»]?)(?:\s+\2\.?)?$/u;
/** Quotes hold "ice cream" together, and brackets the endings of a word. */
const SPACED_ENTRY = /["“][^"“”]{1,60}["”]|[^\s(]+ ?\([-–][^()]{1,60}\)|\S+/g;
const MIN_AFTER_LABEL = 3;
/** More than any list may hold, so a line that is cut short here is refused. */
const MAX_ON_A_LINE = 10_000_000;
const EXTRA_WORDS = /^(?:Challenge|Bonus|Extra|Extension|Review)$/;
const DAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;

/** How the lines of one list are to be read, judged from its start. */
export interface Style {
  /** Spaces part words. Otherwise `ice cream` is one entry. */
  readonly spaced: boolean;
  /** A dash that touches a word is a bullet. Otherwise `-tion` is an ending. */
  readonly dashed: boolean;
  /** How many lines stand above the words, blank ones counted. */
  readonly headingLines: number;
}

/** A word and the sentence that follows it with only a space between, if `text` is that. */
function splitSentence(text: string): { head: string; note: string } | undefined {
  if (text.length > MAX_ENTRY_LENGTH || !/\D[.!?]/.test(text)) return undefined;
  const [, head = "", , note] = WORD_AND_SENTENCE.exec(text) ?? [];
  const word = bare(head);
  if (!note || SEPARATOR.test(word) || NOTE_START.test(`${word} `)) return undefined;
  // `The Queen saw the king.` is all sentence.
  const isExample = /^\p{Ll}/u.test(word)
    ? mentions(note, word) || hasMarker(head) && isOneWord(word)
    : mentions(note, word) && note.includes(word);
  return isExample ? { head, note } : undefined;
}

/** A line as what stands before its first dash, colon, bracket or sentence, and what follows. */
export function splitNote(text: string): { head: string; note: string; isLabel: boolean } {
  const example = splitSentence(text);
  if (example) return { ...example, isLabel: false };
  const found = NOTE_START.exec(text.slice(0, MAX_ENTRY_LENGTH));
  const head = text.slice(0, found?.index);
  if (!found || SEPARATOR.test(head.replace(/^\S{1,8}\t/, ""))) {
    return { head: text, note: "", isLabel: false };
  }
  const note = text.slice(found.index + found[0].length);
  // "Animals: cat, dog, hen" names the words after it, where "big: large" explains the one before.
  const items = note.split(SEPARATOR, 20).filter((item) => item.trim());
  const isList = items.length >= MIN_AFTER_LABEL &&
    items.filter(isOneWord).length > items.length * 0.6;
  const namesWords = WORD_COLUMN.test(head) && /^\p{Lu}|s$/u.test(head) ||
    DAY.test(head) && isList || EXTRA_WORDS.test(head) && items.every(isOneWord);
  const isLabel = !hasMarker(head) &&
    (namesWords || isHeading(head) || isList && found[0] === ": ");
  return { head, note, isLabel };
}

/** `Week 3: cat, dog` as its label and its words; a line with no label as it is. */
export function splitLabel(text: string): { label: string; rest: string } {
  const [, head = "", rest = ""] = /^([^,;:]{1,60}\d)(?::| [-–—]) +(\S.*)$/.exec(text) ?? [];
  if (isHeading(head) && !isHeading(rest) && /^\p{Ll}|[,;]/u.test(rest)) {
    return { label: head, rest };
  }
  const parts = splitNote(text);
  return parts.isLabel && !isHeading(parts.note) && !(isHeading(text) && !/[,;]/.test(parts.note))
    ? { label: parts.head, rest: parts.note }
    : { label: "", rest: text };
}

function wordCount(text: string): number {
  return bare(splitNote(text).head).replace(BRACKETED, "").split(/ +/, 50).length;
}

/** Whether the first line is a title that only its place and its looks give away. */
function opensWithTitle(lines: readonly string[]): boolean {
  const [first = "", next = ""] = lines;
  const rest = lines.slice(1).filter((line) => !isFiller(line) && !isHeading(line));
  if (rest.length === 0 || hasMarker(first) || first.length > MAX_ENTRY_LENGTH) return false;
  if (/^[-=_*~]{3,}$/.test(next) || rest.length > 1 && rest.every(hasMarker)) return true;
  // A list of WOR words does begin with WORD.
  if (WORD_COLUMN.test(bare(first))) return !/^wor/i.test(rest[0] ?? "");
  if (!/^\P{Ll}/u.test(bare(first)) || SEPARATOR.test(first) || splitNote(first).note) return false;

  const standsApart = next === "" && (rest.length === 1 || Boolean(lines[2] && lines[3]));
  const lowerCaseFollows = rest.every((line) => /^\p{Ll}/u.test(bare(line)));
  if (wordCount(first) === 1) return standsApart && lowerCaseFollows;
  const isSpaced = (line: string): boolean => !SEPARATOR.test(line) && wordCount(line) > 1;
  return rest.filter(isSpaced).length < rest.length / 2
    ? wordCount(first) > 2 && rest.length > 1 || standsApart || lowerCaseFollows
    : standsApart && lowerCaseFollows;
}

/** Pairs are phrases if most begin with an article, or if a first word recurs: `to be`, `to go`. */
function arePhrases(lines: readonly string[]): boolean {
  const split = lines.filter((line) => !isFiller(line) && !isHeading(line))
    .map((line) => bare(splitNote(line).head).split(/ +/, 3));
  const spaced = split.filter(({ length }) => length > 1);
  const nouns = spaced.filter((words) => withoutArticle(words.join(" ")) === words[1]);
  if (nouns.length > spaced.length / 2) return true;
  return split.every(({ length }) => length <= 2) &&
    new Set(split.map(([first]) => first)).size < split.length;
}

/** From the first lines, trimmed. With `hasTitle`, the first is known to be a title, or not to be. */
export function styleOf(lines: readonly string[], hasTitle?: boolean): Style {
  const start = lines.findIndex((line) => !isFiller(line));
  const headingLines = hasTitle ?? opensWithTitle(lines.slice(start)) ? start + 1 : 0;
  const entries = lines.slice(headingLines).map((line) => splitLabel(line).rest)
    .filter((line) => !isFiller(line) && !isHeading(line));
  const counts = entries.map((line) =>
    hasMarker(line) || SEPARATOR.test(line) ? 1 : wordCount(line)
  );
  const lead = counts.filter((count) => count > 1).length * 2 - counts.length;
  // Lines that wrap are full until the last, so pairs among single words are phrases.
  const isRagged = Math.max(...counts) <= 2 && (lead === 0 || counts.slice(0, -1).includes(1));
  return {
    spaced: lead >= 0 && !isRagged && !arePhrases(lines),
    dashed: entries.filter((line) => /^[-–]\p{L}/u.test(line)).length > entries.length / 2,
    headingLines,
  };
}

/** The entries of a line, or of a cell. */
function splitEntries(text: string, spaced: boolean): string[] {
  const separated = text.split(SEPARATOR, MAX_ON_A_LINE);
  // The last of "cat, dog and hen" is two entries.
  const lastTwo = /^( ?\S*) (?:and|&) (\S+)$/.exec(separated.at(-1) ?? "");
  if (lastTwo && separated.length > 1) separated.splice(-1, 1, ...lastTwo.slice(1));
  if (spaced && separated.length === 1 && !hasMarker(text)) return text.match(SPACED_ENTRY) ?? [];
  return separated.flatMap((part) => part.includes(" ") ? part.split(BEFORE_NUMBER) : part)
    .flatMap((part) => /\S {2}/.test(part) && !hasMarker(part.trim()) ? part.split(/ {2,}/) : part);
}

export function readLines(text: string, style: Style, collector: Collector): void {
  eachLine(text, (whole, line, position) => {
    collector.reach(position);
    const holdsWords = collector.wordLines.has(line);
    if (line <= style.headingLines && !holdsWords && !isFiller(whole)) {
      return collector.heading(line, whole);
    }
    if (collector.destination.isWord(whole)) return void collector.takeWord(line, whole);

    const { label, rest } = splitLabel(style.dashed ? whole.replace(/^[-–]/, "") : whole);
    if (label && holdsWords) return collector.take(line, splitNote(whole));
    if (label) collector.heading(line, label);
    else if (!holdsWords && isHeading(whole)) return collector.heading(line, whole);
    const cards = rest.includes(";") && splitCards(rest);
    if (cards) return cards.forEach((card) => collector.take(line, { ...card, isInDoubt: true }));
    // A meaning runs to the end of its line, commas and all, but a bracket closes.
    const { note } = splitNote(rest);
    if (note && !/^[([][^)\]]*[)\]] *[,;\t\d]/.test(note) && !BEFORE_NUMBER.test(note)) {
      return collector.take(line, splitNote(rest));
    }
    const entries = splitEntries(rest, style.spaced || label !== "");
    // A line may end in a comma.
    checkCount(entries.length - 1, collector.options.limits);
    for (const [index, entry] of entries.entries()) {
      collector.reach(position + whole.length * index / entries.length);
      collector.take(line, splitNote(entry));
    }
  });
}
