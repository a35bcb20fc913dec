/** The lines of a list that are about it, not in it. */
import { bare, hasMarker, MAX_ENTRY_LENGTH } from "./entry.ts";

const PARTS = [
  "week|wk|list|unit|lesson|year|grade|term|set|group|level|stage|class|page|part",
  "semaine|liste|dictée|leçon|période|unité|série",
  "semana|lista|dictado|lección|unidad|tema",
  "woche|klasse|diktat|lektion|einheit",
];
const NUMBERED_PART = new RegExp(
  `\\b(?:${PARTS.join("|")}) ?(?:#|n[°º] ?|nr\\. ?)?\\d+(?![\\d.)])`,
  "i",
);
const ABOUT_WORDS = /^spellings? |\b(?:words|spellings?|vocabulary|(?:word|spelling) list)$/i;
/** The same in French, Spanish and German. */
const OTHER_ABOUT_WORDS = /^(?:Mots|Dictée|Palabras|Dictado|Lernwörter|Merkwörter|Wörter mit) /;
const OTHER_FORM_FIELD = /^(?:nom|prénom|classe|nombre|fecha|curso|datum|klasse) *:? *_{2}/i;
const FORM_FIELD =
  /^(?:name|date|class|teacher|score|total|due|test date|signed|signature)(?: *:[ _.]*$| *: *[_.\d]| *_{2})/i;
const NAMED_FIELD = /^(?:Name|Date|Class|Teacher|Due|Test date): +\p{Lu}/u;
const INSTRUCTION =
  /^(?:Please|Learn|Practi[sc]e|Write|Read|Use|Here are|These are|This week)\b[^:]* (?:these|the|your|our|each|every|are) [^:]*$/;
const MAX_HEADING_WORDS = 10;

/** What a spreadsheet or a person calls the column of words. */
export const WORD_COLUMN =
  /^(?:(?:spelling|target|key|head|vocab\w*|english)[ _]?)?(?:words?|spellings?|vocab(?:ulary)?)(?:[ _]?(?:list|\d+))?$/i;

/**
 * The same in French, Spanish and German. MOT and WORT are English words too, so it takes a
 * capital to make a heading of them.
 */
export const OTHER_WORD_COLUMN = /^(?:mots?|palabras?|wort|wörter)$/i;

/** A heading that is no title: `Name: ____`, `Please learn these words`, or Excel's `sep=;`. */
export function isBoilerplate(line: string): boolean {
  return [FORM_FIELD, OTHER_FORM_FIELD, NAMED_FIELD, INSTRUCTION, /^sep=.?$/]
    .some((pattern) => pattern.test(line));
}

/** `Week 12`, `List 3` and their like. */
export function isNumberedPart(text: string): boolean {
  return NUMBERED_PART.test(text);
}

/** Whether a trimmed line is a heading wherever it stands. */
export function isHeading(line: string): boolean {
  if (line.length > MAX_ENTRY_LENGTH) return false;
  if (isBoilerplate(line) || /^(?:#+ |\/\/)|\p{L}.*:$/u.test(line)) return true;
  if (hasMarker(line) || !line.includes(" ") || /\t|[,;].*[,;]/.test(line)) return false;
  if (line.split(/ +/).length > MAX_HEADING_WORDS) return false;
  if (isNumberedPart(line)) return true;
  return !/[,;:]| [-–—=] /.test(line) &&
    (ABOUT_WORDS.test(bare(line)) || OTHER_ABOUT_WORDS.test(line));
}

/** A heading as the name of its list. */
export function toTitle(heading: string): string {
  return heading.slice(0, MAX_ENTRY_LENGTH).replace(/^[#/\s"*=_-]+|[\s:"*=_,;-]+$/g, "");
}
