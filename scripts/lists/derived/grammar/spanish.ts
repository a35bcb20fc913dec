/** Spanish verbs with pronouns joined on, diminutives and superlatives. */
import type { Grammar } from "../vocabulary.ts";

const PERSONS = ["me", "te", "se", "nos", "os", "le", "les"];
const THINGS = ["lo", "la", "los", "las"];
const PRONOUNS = [
  ...PERSONS,
  ...THINGS,
  ...["me", "te", "se", "nos"].flatMap((person) => THINGS.map((thing) => person + thing)),
];

/** Commands that no ending gives away. */
const SHORT_COMMANDS: Readonly<Record<string, readonly string[]>> = {
  dar: ["da", "de", "den"],
  decir: ["di"],
  hacer: ["haz"],
  poner: ["pon"],
  salir: ["sal"],
  tener: ["ten"],
  venir: ["ven"],
};

/** A syllable's vowels: a strong one with any weak ones beside it, or weak ones alone. */
const NUCLEUS = /[iuü]*[aeoáéíóú][iu]?(?![aeoáéó])|[iuü]*[aeoáéíóú]|[iuü]+/g;

const unaccented = (word: string): string =>
  word.normalize("NFD").replace("\u0301", "").normalize();

/** The stress stays where it was, and needs an accent once it is three syllables from the end. */
function withPronoun(verb: string, pronoun: string): string {
  if (verb !== unaccented(verb)) return verb + pronoun;
  const nuclei = [...verb.matchAll(NUCLEUS)];
  const fromEnd = nuclei.length > 1 && /[aeiouns]$/.test(verb) ? 2 : 1;
  const stressed = nuclei.at(-fromEnd);
  if (!stressed || fromEnd + [...pronoun.matchAll(NUCLEUS)].length < 3) return verb + pronoun;
  const end = stressed.index + stressed[0].search(/[aeo]|[iu]$/) + 1;
  return `${verb.slice(0, end)}\u0301${verb.slice(end)}${pronoun}`.normalize();
}

function enclitics(infinitive: string, forms: readonly string[]): string[] {
  const isCommand = (form: string) =>
    form.length > 2 && /([ae]n?|[ae]mos|[aei]d)$/.test(form) &&
    !/(ab|í|[aeá]r|[aeá]s|íam|ábam)(an?|en?|os|[ae]mos)$/.test(form.slice(infinitive.length - 3));
  const hosts = forms.filter((form) => form.endsWith("ndo") || isCommand(form));
  return [infinitive, ...hosts, ...SHORT_COMMANDS[infinitive] ?? []].flatMap((host) =>
    PRONOUNS.map((pronoun) =>
      withPronoun(host, pronoun).replace(/mos(?=nos|se)/, "mo").replace(/dos$/, "os")
    )
  );
}

function diminutivesAndSuperlatives(lemma: string): string[] {
  const word = unaccented(lemma);
  const stem = word.replace(/i?[aeo]$/, "").replace(/c$/, "qu").replace(/g$/, "gu")
    .replace(/z$/, "c");
  const starts = [`${stem}it`, `${stem}ecit`, `${stem}ísim`];
  if (/[enr]$/.test(word)) starts.push(`${word}cit`);
  const genders = word.endsWith("a") ? ["a", "as"] : ["o", "os", "a", "as"];
  return stem.length < 2 ? [] : starts.flatMap((start) => genders.map((end) => start + end));
}

export const SPANISH: Grammar = {
  addsWords: true,
  guessForms(lemma, listed) {
    if (listed.some((form) => form !== lemma && form.endsWith("ndo"))) {
      return enclitics(lemma, listed);
    }
    return listed.length > 1 ? diminutivesAndSuperlatives(lemma) : [];
  },
};
