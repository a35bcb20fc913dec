/** Turns a gloss into a clue for spelling its word. */
import { withoutAccents } from "../rules/language.ts";

const BLANK = "___";
const MIN_ROOT_LENGTH = 3;
/** DECIDE and DECISION have no root in common by rule, but they start alike. */
const SHARED_START = 4;
const WORDS = /[\p{L}\d]+/gu;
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

/** What a clue must know of a language. Words are in lower case, without accents. */
interface ClueRules {
  /** What HAPPY, HAPPILY and HAPPINESS share. */
  rootOf(word: string): string;
  /** Words that give nothing away, and are nothing to go on. */
  readonly emptyWords: ReadonlySet<string>;
  /** What tells an inflected form from its headword. */
  formNote(glossed: Glossed): string;
}

const setOf = (words: string) => new Set(words.split(" "));

const RULES: Readonly<Record<string, ClueRules>> = {
  en: {
    rootOf: (word) =>
      word.replace(/(?:ation|ness|ing|ion|est|ly|ed|er|es|s)$/, "").replace(/[eiy]$/, "")
        .replace(/(.)\1$/, "$1"),
    emptyWords: setOf(
      "a an the of or and in to by with for is be being having who that one someone something " +
        "person act state quality manner way relating not make become",
    ),
    formNote: (glossed) => frameOf(glossed.word, glossed.partOfSpeech) + spellingNote(glossed),
  },
  fr: {
    rootOf: (word) => word.replace(/(?:ement|ation|age|eur|ier|[ei]r|re|es?|s)$/, ""),
    emptyWords: setOf(
      "a au aux ce d de des du en est et l la le les ou par pas pour qu que qui s se son sur un une " +
        "dans avec plus tres quelque chose action fait faire etat caractere qualite maniere facon " +
        "personne celui celle relatif rapport rendre resultat cette",
    ),
    formNote: ({ partOfSpeech }) =>
      partOfSpeech === "verb" ? "une forme de ce verbe" : "au féminin ou au pluriel",
  },
  es: {
    rootOf: (word) => word.replace(/(?:amente|mente|cion|dor|er[oa]|[aei]r|[aeo]s?)$/, ""),
    emptyWords: setOf(
      "a al con de del el en es la las lo los muy no o para por que se sin su un una y algo " +
        "alguien cosa hacer manera modo persona como",
    ),
    formNote: ({ partOfSpeech }) =>
      partOfSpeech === "verb" ? "una forma de este verbo" : "otra forma de esta palabra",
  },
  de: {
    rootOf: (word) =>
      word.replace(/^ge(?=.{4})/, "").replace(/(?:ung|heit|keit|lich|isch|chen|ig|e[nrs]?|t)$/, ""),
    emptyWords: setOf(
      "das dem den der des die ein eine einem einen einer eines etwas jemand man mit nicht oder " +
        "sich sein und von zu zum zur an auf aus bei in im ist fur vor person machen weibliche",
    ),
    formNote: () => "eine gebeugte Form",
  },
};

const ANY_LANGUAGE: ClueRules = {
  rootOf: (word) => word,
  emptyWords: new Set(),
  formNote: () => "…",
};

/** Whether reading `other` would show how to spell all or much of `word`. */
function givesAway(other: string, word: string, rules: ClueRules): boolean {
  if (other === word) return true;
  if (rules.emptyWords.has(other) || word.length < MIN_ROOT_LENGTH) return false;
  const rootOf = (word: string): string => {
    const root = rules.rootOf(word);
    return root.length >= MIN_ROOT_LENGTH ? root : word;
  };
  const root = rootOf(other);
  return other.includes(word) || other.startsWith(rootOf(word)) ||
    root.length >= MIN_ROOT_LENGTH && word.startsWith(root) ||
    other.length > MIN_ROOT_LENGTH && word.includes(other) ||
    other.length >= SHARED_START && word.startsWith(other.slice(0, SHARED_START));
}

function withBlanks(gloss: string, words: readonly string[], rules: ClueRules): string | undefined {
  const clue = gloss.replace(
    WORDS,
    (other) => words.some((word) => givesAway(withoutAccents(other), word, rules)) ? BLANK : other,
  );
  const left = withoutAccents(clue).match(WORDS) ?? [];
  return clue === gloss || left.some((other) => !rules.emptyWords.has(other)) ? clue : undefined;
}

/** A phrase that tells an English form from its headword, and from the other forms. */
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

export function clueFor(glossed: Glossed, language: string): string | undefined {
  const { word, headword, gloss } = glossed;
  const rules = RULES[language] ?? ANY_LANGUAGE;
  const clue = withBlanks(gloss, [word, headword].map(withoutAccents), rules);
  if (clue === undefined || word === headword) return clue;
  const note = rules.formNote(glossed);
  // The note's own words may be the answer: FORMES is "une forme de ce verbe".
  const isTelling = language !== "en" && withBlanks(note, [withoutAccents(word)], rules) !== note;
  return isTelling ? clue : `${clue} (${note})`;
}
