/** Turns an English gloss into a clue for spelling its word. */

const BLANK = "___";
const MIN_ROOT_LENGTH = 3;
/** DECIDE and DECISION have no root in common by rule, but they start alike. */
const SHARED_START = 4;
const ENDING = /(?:ation|ness|ing|ion|est|ly|ed|er|es|s)$/;
const EMPTY_WORDS = new Set(
  ("a an the of or and in to by with for is be being having who that one someone something " +
    "person act state quality manner way relating not make become").split(" "),
);
/** TAKEN, GONE and SUNG follow "have". So can WON and HUNG, but not RAN. */
const PAST_PARTICIPLE = /(?:[^a]n|ne|ung|unk|um)$/;

/** A word, with what is known of it. */
export interface Glossed {
  readonly word: string;
  readonly headword: string;
  readonly partOfSpeech: string;
  readonly gloss: string;
  /** The words that share the gloss, this one among them. */
  readonly forms: readonly string[];
}

/** What HAPPY, HAPPILY and HAPPINESS share. */
function rootOf(word: string): string {
  const root = word.replace(ENDING, "").replace(/[eiy]$/, "").replace(/(.)\1$/, "$1");
  return root.length >= MIN_ROOT_LENGTH ? root : word;
}

/** Whether reading `other` would show how to spell all or much of `word`. */
function givesAway(other: string, word: string): boolean {
  if (other === word) return true;
  if (EMPTY_WORDS.has(other) || word.length < MIN_ROOT_LENGTH) return false;
  const root = rootOf(other);
  return other.includes(word) || other.startsWith(rootOf(word)) ||
    root.length >= MIN_ROOT_LENGTH && word.startsWith(root) ||
    other.length > MIN_ROOT_LENGTH && word.includes(other) ||
    other.length >= SHARED_START && word.startsWith(other.slice(0, SHARED_START));
}

function withBlanks(gloss: string, words: readonly string[]): string | undefined {
  const clue = gloss.replace(
    /[a-z]+/gi,
    (other) => words.some((word) => givesAway(other.toLowerCase(), word)) ? BLANK : other,
  );
  const left = clue.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return clue === gloss || left.some((other) => !EMPTY_WORDS.has(other)) ? clue : undefined;
}

/** A phrase that tells an inflected form from its headword, and from the other forms. */
function frameOf(form: string, partOfSpeech: string): string {
  if (partOfSpeech === "noun") return "more than one";
  if (partOfSpeech !== "verb") {
    return form.endsWith("st") ? `the ${BLANK} of all` : `even ${BLANK} than that`;
  }
  if (form.endsWith("ing")) return `they are ${BLANK}`;
  if (form.endsWith("s")) return `he, she or it ${BLANK}`;
  return PAST_PARTICIPLE.test(form) ? `they have ${BLANK}` : `yesterday they ${BLANK}`;
}

/** Tells BURNT from BURNED, which fit the same phrase. */
function spellingNote({ word, headword, partOfSpeech, forms }: Glossed): string {
  const frame = frameOf(word, partOfSpeech);
  const rival = forms.find((form) =>
    form !== word && form !== headword && frameOf(form, partOfSpeech) === frame
  );
  if (!rival) return "";
  if (rival.length === word.length) return `; it ends in ${word.slice(-2).toUpperCase()}`;
  return word.length < rival.length ? "; the shorter word" : "; the longer word";
}

export function clueFor(glossed: Glossed): string | undefined {
  const { word, headword, partOfSpeech, gloss } = glossed;
  const clue = withBlanks(gloss, [word, headword]);
  if (clue === undefined || word === headword) return clue;
  return `${clue} (${frameOf(word, partOfSpeech)}${spellingNote(glossed)})`;
}
