/** A list with columns: what each of them holds, and the reading of its rows. */
import { withoutArticle } from "../../rules/spelling_list.ts";
import type { Collector } from "./collector.ts";
import { type Column, filled, hasLetters, isAside, kindOf, type Layout, share } from "./columns.ts";
import { bare, isFiller, isOneWord, mentions } from "./entry.ts";
import type { Deck } from "./flashcards.ts";
import { isNumberedPart, OTHER_COLUMN, OTHER_WORD_COLUMN, WORD_COLUMN } from "./heading.ts";
import { splitNote } from "./lines.ts";
import { eachRow } from "./rows.ts";
import type { IsKnown, ReadOptions, Role, Table } from "./types.ts";

const CLUE_COLUMN =
  /defini|défini|meaning|transl|tradu|clue|hint|synonym|signific|bedeutung|übersetz/i;
const SENTENCE_COLUMN = /sentence|ex[ae]mple|ejemplo|oración|satz|beispiel/i;
const GROUP_COLUMN = /^(?:week|list|unit|set|groupe?|semaine|semana|grupo|woche|gruppe)$/i;
/** A column with no more than this of another's share of known words is in another language. */
const FOREIGN_SHARE = 0.6;
const SUM_ROW = /^(?:Total|TOTAL|Sum|Grand [Tt]otal):? [\d .,]+$/;
const EXAMPLES = 3;

/** What a column's heading says that it holds. */
function namedRole({ heading, cells, kind }: Column): Role | undefined {
  if (kind === "weeks" || GROUP_COLUMN.test(heading) && kind !== "words") return "group";
  const namesWords = WORD_COLUMN.test(heading) || OTHER_WORD_COLUMN.test(heading);
  if (namesWords && cells.slice(0, EXAMPLES).map(withoutArticle).some(isOneWord)) return "word";
  if (SENTENCE_COLUMN.test(heading)) return "sentence";
  return CLUE_COLUMN.test(heading) ? "clue" : undefined;
}

/** The columns that look like those of the words, and whether others could be. */
function likelyWords(columns: readonly Column[]): { likely: Column[]; ambiguous: boolean } {
  const named = columns.filter(({ heading, kind }) =>
    WORD_COLUMN.test(heading) && kind !== "numbers" && kind !== "empty"
  );
  if (named.length > 0) return { likely: named, ambiguous: named.length > 1 };
  const lettered = columns.filter(hasLetters);
  const words = lettered.filter(({ heading, kind }) =>
    kind === "words" && !OTHER_COLUMN.test(heading)
  );
  // Columns of nothing but words are one list set out in a grid. Beside meanings, the first is it.
  const first = (words.length > 0 ? words : lettered).slice(0, 1);
  return {
    likely: words.length === lettered.length ? words : first,
    ambiguous: words.length !== 1,
  };
}

/** The two sides of flashcards, if only one is in the list's language: that one first. */
function sidesOf(columns: readonly Column[], isKnown: IsKnown): Column[] | undefined {
  const wordsIn = ({ cells }: Column) =>
    cells.map((cell) => withoutArticle(bare(splitNote(cell).head)));
  const sides = columns.filter((column) =>
    kindOf(wordsIn(column)) === "words" && !isNumberedPart(column.heading)
  );
  if (sides.length !== 2) return undefined;
  const [front = 0, back = 0] = sides.map((side) => share(wordsIn(side), isKnown));
  if (front === back || Math.min(front, back) > Math.max(front, back) * FOREIGN_SHARE) return;
  return front > back ? sides : sides.reverse();
}

function guessRoles({ columns, body }: Layout, deck?: Deck, isKnown?: IsKnown): Role[] {
  const named = columns.map((column) =>
    deck?.otherColumns.includes(column.index) ? "ignore" : namedRole(column)
  );
  const headed = columns.filter(({ index }) => named[index] === "word");
  const open = columns.filter(({ index }) => !named[index]);
  const sides = headed.length === 0 && isKnown ? sidesOf(open, isKnown) : undefined;
  const [front, back] = sides ?? (deck ? open : []);
  const { likely } = likelyWords(columns);
  const words = [headed, front ? [front] : likely.filter((column) => open.includes(column))]
    .find(({ length }) => length > 0) ?? likely;
  return columns.map((column, at) => {
    if (words.includes(column)) return "word";
    if (named[at] || column !== back && column.kind !== "text") return named[at] ?? "ignore";
    const examples = body.filter(({ cells }) =>
      words.some(({ index }) => cells[index] && mentions(cells[at] ?? "", bare(cells[index])))
    );
    return examples.length > body.length / 2 ? "sentence" : "clue";
  });
}

/** What each column holds: as it was chosen, or else a guess. */
export function tableOf(layout: Layout, deck: Deck | undefined, options: ReadOptions): Table {
  const { choices: { roles: given, wordColumns } = {}, isKnown, isTranslation } = options;
  const { columns } = layout;
  const picked = wordColumns?.length
    ? columns.map(({ index }): Role => wordColumns.includes(index) ? "word" : "ignore")
    : given;
  const isPicked = picked?.length === columns.length;
  const isOwn = isKnown ?? (isTranslation && ((word: string) => !isTranslation(word)));
  const roles = isPicked ? picked : guessRoles(layout, deck, isOwn);
  return {
    columns: columns.map(({ heading, cells }) => ({
      heading: heading || undefined,
      examples: cells.slice(0, EXAMPLES),
    })),
    roles,
    chosen: roles.flatMap((role, index) => role === "word" ? [index] : []),
    ambiguous: !isPicked && likelyWords(columns).ambiguous,
  };
}

/** The week or set of a cell: its row's label, or else its column's heading. */
function groupOf(label: string, labelHeading: string, heading: string): string {
  if (label) return /\p{L}/u.test(label) ? label : `${labelHeading} ${label}`.trim();
  return WORD_COLUMN.test(heading) && !/\d/.test(heading) ? "" : bare(heading);
}

export function readTable(text: string, layout: Layout, table: Table, collector: Collector): void {
  const { delimiter, header, firstLine } = layout;
  const { roles, chosen } = table;
  // A note is on the column of words before it or, if there is none, on the first.
  const owners = roles.map((_, at) =>
    Math.max(roles.lastIndexOf("word", at), roles.indexOf("word"))
  );
  const labels = roles.indexOf("group");
  let headings = header?.cells ?? [];
  // A label spans the rows below it.
  let label = "";
  eachRow(text, delimiter, (row) => {
    const { cells, line } = row;
    collector.reach(row.position);
    const texts = filled(cells);
    if (texts.length === 0) return;
    const holdsWords = collector.wordLines.has(line);
    // A header comes again on each page, and `Week 3, Week 4` further down is a new one.
    const isNewHeader = header && line > firstLine && !holdsWords && texts.length > 1 &&
      (isAside(row) || cells.every((cell, at) => cell === headings[at]));
    if (line === header?.line || isNewHeader) {
      headings = cells;
      return collector.leaveOut(line, texts.join(", "), "heading");
    }
    const isSum = texts.length > 1 && SUM_ROW.test(texts.join(" ")) &&
      !text.slice(row.position).trim().includes("\n");
    if (!holdsWords && (line < firstLine || isAside(row) || isSum)) {
      return collector.heading(line, texts.join(delimiter === " " ? " " : ", "));
    }
    const taken = chosen.filter((column) => !isFiller(cells[column] ?? ""));
    label = cells[labels] || label;
    for (const column of taken) {
      collector.take(line, splitNote(cells[column] ?? ""), {
        group: groupOf(label, headings[labels] ?? "", headings[column] ?? ""),
        notes: (role) => cells.filter((_, at) => roles[at] === role && owners[at] === column),
      });
    }
    // No column's name speaks for a row without a word, or for cells beyond the last column.
    const unread = taken.length === 0 ? texts : cells.slice(roles.length).filter(Boolean);
    if (unread.length > 0) collector.leaveOut(line, unread.join(", "), "other-column");
  });
}
