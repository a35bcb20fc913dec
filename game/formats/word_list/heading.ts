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
const GROUP = /^\p{Lu}\S+ [Gg]roup$|^(?:Groupe?|Grupo|Gruppe|List|Set) \p{Lu}$/u;
/** One word and then its clue, whatever that says: `spring - term 2`. */
const WORD_AND_NOTE = /^(\p{L}+)(?: [-–—=] |: | \()(?=\p{L})/u;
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

/** What the other columns are called. */
export const OTHER_COLUMN =
  /^(?:#|no\.?|n(?:um(?:ber)?)?|id|rank|count|freq\w*|length|letters|syllables|score|points|week|date|year|grade|level|difficulty|group|category|topic|type|pos|(?:word[ _])?class|part[ _]of[ _]speech|definitions?|meanings?|translation|synonyms?|antonyms?|(?:example[ _])?sentences?|examples?|clues?|hints?|notes?|comments?|name|pupil|student|look|say|cover|write|check)$/i;

/** A heading that is no title: `Name: ____`, `Please learn these words`, `Page 2`, `sep=;`. */
export function isBoilerplate(line: string): boolean {
  return [FORM_FIELD, OTHER_FORM_FIELD, NAMED_FIELD, INSTRUCTION, /^sep=.?$|^Page \d/]
    .some((pattern) => pattern.test(line));
}

/** `Week 12`, `List 3` and their like. */
export function isNumberedPart(text: string): boolean {
  return NUMBERED_PART.test(text);
}

/** With a capital, `Spring - Term 2` and `Name: Sam` are headings after all. */
function isWordAndNote(line: string): boolean {
  const [, word] = WORD_AND_NOTE.exec(line) ?? [];
  if (!word || WORD_COLUMN.test(word) || NAMED_FIELD.test(line)) return false;
  return /^\p{Ll}/u.test(word) || !isNumberedPart(line) && !OTHER_ABOUT_WORDS.test(line);
}

/** Whether a trimmed line is a heading wherever it stands. */
export function isHeading(line: string): boolean {
  if (line.length > MAX_ENTRY_LENGTH) return false;
  if (isWordAndNote(line)) return false;
  if (isBoilerplate(line) || /^(?:#+ |\/\/)|\p{L}.*:$/u.test(line)) return true;
  if (hasMarker(line) || !line.includes(" ") || /\t|[,;].*[,;]/.test(line)) return false;
  if (line.split(/ +/).length > MAX_HEADING_WORDS) return false;
  if (isNumberedPart(line) || GROUP.test(line)) return true;
  return !/[,;:]| [-–—=] /.test(line) &&
    (ABOUT_WORDS.test(bare(line)) || OTHER_ABOUT_WORDS.test(line));
}

/** A heading as the name of its list. */
export function toTitle(heading: string): string {
  return heading.slice(0, MAX_ENTRY_LENGTH).replace(/^[#/\s"*=_-]+|[\s:"*=_,;-]+$/g, "");
}
