/** What a teacher's list leaves in doubt: the reader's guess at each, unless the teacher has chosen. */
import { withoutArticle } from "../../rules/spelling_list.ts";
import {
  columnOf,
  filled,
  findLayout,
  kindOf,
  type Layout,
  plainLayout,
  share,
} from "./columns.ts";
import { bare, hasMarker, isFiller, isOneWord, mentions } from "./entry.ts";
import type { Deck } from "./flashcards.ts";
import { isHeading, isNumberedPart, OTHER_WORD_COLUMN, WORD_COLUMN } from "./heading.ts";
import { splitLabel, splitNote, type Style, styleOf } from "./lines.ts";
import { type IsKnown, type Role, WordListError } from "./types.ts";

export { type Role, ROLES } from "./types.ts";

/** Each answers one guess. */
export interface Choices {
  /** Whether the first line is a title or a row of headings. */
  readonly hasHeading?: boolean;
  /** Whether `a lot` is two entries. */
  readonly splitsAtSpaces?: boolean;
  /** Whether `there - their` is two entries, and not one with its clue. */
  readonly notesAreWords?: boolean;
  /** Whether `be·cause` is one word. */
  readonly joinsSyllables?: boolean;
  /** What each column of a table holds. */
  readonly roles?: readonly Role[];
  /** The columns of words, counted from 0, where no other is wanted. */
  readonly wordColumns?: readonly number[];
  /** Lines that were taken for headings, but hold words. */
  readonly wordLines?: readonly number[];
}

/** What is known of a list besides its text. */
interface Hints {
  readonly deck: Deck | undefined;
  readonly isKnown: IsKnown | undefined;
}

export interface Form {
  readonly first: { readonly line: number; readonly text: string; readonly isInDoubt: boolean };
  readonly style: Style;
  readonly table?: { readonly layout: Layout; readonly roles: readonly Role[] };
}

const CLUE_COLUMN =
  /defini|défini|meaning|transl|tradu|clue|hint|synonym|signific|bedeutung|übersetz/i;
const SENTENCE_COLUMN = /sentence|ex[ae]mple|ejemplo|oración|satz|beispiel/i;
const GROUP_COLUMN = /^(?:week|list|unit|set|groupe?|semaine|semana|grupo|woche|gruppe)$/i;
/** A column with no more than this of another's share of known words is in another language. */
const FOREIGN_SHARE = 0.6;
const OTHER_TITLE =
  /^(?:Mots|Dictée|Vocabulaire|Palabras|Dictado|Vocabulario|(?:Lern|Merk)wörter)$/;
/** How many rows of titles and groups may stand above a table's headings. */
const MAX_ROWS_ABOVE = 3;

function hasWordColumn(cells: readonly string[]): boolean {
  return cells.some((cell) => WORD_COLUMN.test(cell));
}

/** The first line is a heading, is not, or is left to `styleOf` and `findLayout`. */
function guessHeading([first = "", ...rest]: readonly string[]): boolean | undefined {
  if (rest.length === 0 || hasMarker(first)) return undefined;
  if (OTHER_TITLE.test(first)) return true;
  if (first.split(/[,;\t]/).some((cell) => OTHER_WORD_COLUMN.test(bare(cell)))) {
    return /^\p{Lu}.*[,;\t]/u.test(first) || undefined;
  }
  // Alone and in lower case, `word` is more likely a spelling than the name of a column.
  if (/^(?:word|spelling|vocabulary)$/.test(first)) return false;
  // `Word list – years 3 and 4`
  const { label, rest: labelled } = splitLabel(first);
  if (label && /\d/.test(labelled) && !hasMarker(labelled)) return true;
  // `Animals` above `ANT`
  const areCapitals = rest.length > 1 && rest.every((line) => !/\p{Ll}/u.test(line));
  if (areCapitals && isOneWord(first) && /^\p{Lu}\p{Ll}/u.test(first)) return true;
  // `look, say, cover, write, check` are common headings, but not when typed like a list.
  const isTyped = /^\p{Ll}+(?:, \p{Ll}+)+$/u.test(first) &&
    !hasWordColumn(first.split(", "));
  return isTyped ? false : undefined;
}

function findTable(sample: string, hasHeading: boolean | undefined): Layout | undefined {
  const lines = sample.split("\n");
  // A row of groups spans the headings under it, and so has fewer cells, or else no `Word`.
  for (let above = 1; above <= MAX_ROWS_ABOVE && hasHeading !== false; above++) {
    if (hasWordColumn(lines[above - 1]?.split(/[,;\t|]/).map(bare) ?? [])) break;
    const layout = findLayout("\n".repeat(above) + lines.slice(above).join("\n"));
    if (!layout || layout.header?.line !== above + 1) continue;
    const names = filled(layout.header.cells).map(bare);
    const groups = filled(lines[above - 1]?.split(layout.delimiter) ?? []);
    const isSpanned = groups.length < names.length || hasWordColumn(names);
    if (groups.length > 1 && isSpanned) return layout;
  }
  const found = findLayout(sample, hasHeading === false ? false : undefined);
  // The heading may be a title above the table, or the table's own first row.
  const isNamed = hasHeading !== false && !found?.header &&
    found?.body[0]?.cells.some((cell) => /^\p{Lu}/u.test(cell) && OTHER_WORD_COLUMN.test(cell));
  return isNamed || hasHeading && found?.firstLine === firstLineOf(lines)
    ? findLayout(sample, true)
    : found;
}

/** Words with single spaces between them are lines, perhaps of phrases. */
function isOnlySpaced({ delimiter, table, body }: Layout): boolean {
  return delimiter === " " &&
    !table.columns.map((_, index) => columnOf(body, index))
      .some((cells) => kindOf(cells) === "numbers" && /\d/.test(cells.join("")));
}

function firstLineOf(lines: readonly string[]): number {
  return lines.findIndex((line) => !isFiller(line)) + 1;
}

/** The two sides of flashcards, if only one is in the list's language: that one first. */
function sidesOf(
  { table: { columns }, body }: Layout,
  open: readonly number[],
  isKnown: IsKnown,
): number[] | undefined {
  const wordsIn = (index: number) =>
    columnOf(body, index).map((cell) => withoutArticle(bare(splitNote(cell).head)));
  const sides = open.filter((index) =>
    kindOf(wordsIn(index)) === "words" && !isNumberedPart(columns[index]?.heading ?? "")
  );
  if (sides.length !== 2) return undefined;
  const [front = 0, back = 0] = sides.map((index) => share(wordsIn(index), isKnown));
  if (front === back || Math.min(front, back) > Math.max(front, back) * FOREIGN_SHARE) return;
  return front > back ? sides : sides.reverse();
}

function guessRoles(layout: Layout, { deck, isKnown }: Hints): Role[] {
  const { table: { columns, chosen }, body } = layout;
  const named = columns.map(({ heading = "", examples }, index): Role | undefined => {
    if (deck?.otherColumns.includes(index)) return "ignore";
    if (GROUP_COLUMN.test(heading) && kindOf(columnOf(body, index)) !== "words") return "group";
    if (kindOf(columnOf(body, index)) === "weeks") return "group";
    const namesWords = WORD_COLUMN.test(heading) || OTHER_WORD_COLUMN.test(heading);
    if (namesWords && examples.map(withoutArticle).some(isOneWord)) return "word";
    if (SENTENCE_COLUMN.test(heading)) return "sentence";
    return CLUE_COLUMN.test(heading) ? "clue" : undefined;
  });
  const unnamed = chosen.filter((index) => !named[index]);
  const headed = named.flatMap((role, index) => role === "word" ? [index] : []);
  const open = named.flatMap((role, index) => role ? [] : [index]);
  const told = headed.length === 0 && isKnown ? sidesOf(layout, open, isKnown) : undefined;
  const [front, back] = told ?? (deck ? open : []);
  const words = [headed, front === undefined ? unnamed : [front]]
    .find(({ length }) => length > 0) ?? chosen;
  return named.map((role, index) => {
    if (words.includes(index)) return "word";
    if (role) return role;
    if (index !== back && kindOf(columnOf(body, index)) !== "text") return "ignore";
    const examples = body.filter(({ cells }) =>
      words.some((column) => cells[column] && mentions(cells[index] ?? "", bare(cells[column])))
    );
    return examples.length > body.length / 2 ? "sentence" : "clue";
  });
}

/** Pairs are phrases if most begin with an article, or if a first word recurs: `to be`, `to go`. */
function arePhrases(lines: readonly string[]): boolean {
  const split = lines.map((line) => bare(splitNote(line).head).split(/ +/, 3));
  const spaced = split.filter(({ length }) => length > 1);
  const nouns = spaced.filter((words) => withoutArticle(words.join(" ")) === words[1]);
  if (nouns.length > spaced.length / 2) return true;
  return split.every(({ length }) => length <= 2) &&
    new Set(split.map(([first]) => first)).size < split.length;
}

export function guessForm(sample: string, choices: Choices, hints: Hints): Form {
  const all = sample.split("\n").map((line) => line.trim());
  const lines = all.filter((line) => !isFiller(line));
  const hasHeading = choices.hasHeading ?? guessHeading(lines);
  const [text = ""] = lines;
  const isInDoubt = hasHeading !== undefined || (/^\p{Lu}/u.test(text) && lines.length > 1);
  const first = { line: firstLineOf(all), text, isInDoubt: isInDoubt && !hints.deck };
  const wordLines = new Set(choices.wordLines);
  if (hasHeading === false) wordLines.add(first.line);
  if (choices.hasHeading) wordLines.delete(first.line);
  const guessed = styleOf(sample, hasHeading);
  const style: Style = {
    ...guessed,
    spaced: choices.splitsAtSpaces ??
      (guessed.spaced && !arePhrases(lines.filter((line) => !isHeading(line)))),
    wordLines,
  };
  const layout = hints.deck
    ? plainLayout(sample, hints.deck.delimiter)
    : findTable(sample, hasHeading);
  const { wordColumns = [] } = choices;
  checkColumns(wordColumns, layout?.table.columns.length ?? 1);
  if (!layout || isOnlySpaced(layout) && wordColumns.length === 0) return { first, style };
  return { first, style, table: withRoles(layout, choices, hints) };
}

function checkColumns(chosen: readonly number[], count: number): void {
  const missing = chosen.find((index) => !Number.isInteger(index) || index < 0 || index >= count);
  if (missing === undefined) return;
  const message = `There is no column ${missing + 1}: this list has ${count}.`;
  throw new WordListError("no-such-column", message);
}

/** The role of each column, and the layout that reads those of words. */
function withRoles(
  layout: Layout,
  { roles: given, wordColumns }: Choices,
  hints: Hints,
): Form["table"] {
  const { columns, ambiguous } = layout.table;
  const picked = wordColumns?.length
    ? columns.map((_, index): Role => wordColumns.includes(index) ? "word" : "ignore")
    : given;
  const isChosen = picked?.length === columns.length;
  const roles = isChosen ? picked : guessRoles(layout, hints);
  const chosen = roles.flatMap((role, index) => role === "word" ? [index] : []);
  const table = { columns, chosen, ambiguous: ambiguous && !isChosen };
  return { layout: { ...layout, table }, roles };
}
