/** The exports of flashcard programs. */
import { isOneWord } from "./entry.ts";
import type { Delimiter } from "./rows.ts";

/** What Anki says of its export, in lines such as `#tags column:3` above the cards. */
export interface Deck {
  readonly delimiter: Delimiter;
  /** Counted from 0: those of tags, names and ids. */
  readonly otherColumns: readonly number[];
}

const SETTINGS = /^\s*(?:#(?:separator|html|tags|columns|notetype|deck|\w+ column):.*\n)+/;
const DELIMITERS: Readonly<Record<string, Delimiter>> = {
  comma: ",",
  semicolon: ";",
  pipe: "|",
  space: " ",
};
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: " ",
  amp: "&",
  lt: "<",
  gt: ">",
  // A straight one would end its cell.
  quot: "”",
  "#39": "'",
  "#x27": "'",
};

function withoutMarkup(text: string): string {
  return text.replace(/<\/?(?:br|div|p|li)\b[^<>\n]*>/gi, " ")
    .replace(/<\/?[a-z][^<>\n]*>/gi, "")
    .replace(/&(#?\w{2,4});/g, (entity, name: string) => ENTITIES[name] ?? entity);
}

/** The cards of an Anki export as a plain table, each on its own line still. Other text as it is. */
export function openDeck(text: string): { text: string; deck?: Deck } {
  const [settings] = SETTINGS.exec(text) ?? [];
  if (!settings) return { text };
  const [, name = ""] = /#separator:(\w+|[,;|])/.exec(settings) ?? [];
  const delimiter = Object.entries(DELIMITERS)
    .find((names) => names.includes(name.toLowerCase()))?.[1] ?? "\t";
  const otherColumns = [...settings.matchAll(/ column:(\d+)/g)].map(([, at]) => Number(at) - 1);
  const cards = text.slice(settings.length).replace(/\[sound:[^[\]\n]*\]/g, "");
  return {
    text: settings.replace(/.+/g, "") +
      (settings.includes("#html:true") ? withoutMarkup(cards) : cards),
    deck: { delimiter, otherColumns },
  };
}

const MAX_CARDS = 10_000;
const CARD_BREAKS = [/\t/, / [-–—=] /, /: /, /,/];

/** A line such as Quizlet writes, `cat,a pet;hen,a bird`, as its cards. */
export function splitCards(line: string): { head: string; note: string }[] | undefined {
  const parts = line.split(";", MAX_CARDS + 1).filter((part) => part.trim());
  if (parts.length < 2 || parts.length >= MAX_CARDS) return undefined;
  const mark = CARD_BREAKS.find((mark) => parts.every((part) => mark.test(part)));
  if (!mark) return undefined;
  const cards = parts.map((part) => {
    const [head = ""] = part.split(mark, 1);
    return { head, note: part.slice(head.length).replace(mark, "") };
  });
  // A person who types `cat, dog; hen, fox` means four words.
  const areWords = mark.source === "," &&
    cards.filter(({ note }) => /^ |,/.test(note) && note.split(",", 20).every(isOneWord)).length >=
      cards.length / 2;
  return areWords ? undefined : cards;
}
