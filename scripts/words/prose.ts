/** What running text has that a game's word list leaves out: I, doesn't, Monday, l'école. */

export type IsWord = (word: string) => boolean;

/** In lower case, with straight apostrophes. */
export const plain = (text: string): string => text.toLowerCase().replaceAll("’", "'");

/** What an apostrophe joins to a word, in lower case. */
interface Clitics {
  readonly affix: RegExp;
  /** Words with an apostrophe that the rule does not explain, and common short forms. */
  readonly others: string;
}

const CLITICS: Readonly<Record<string, Clitics>> = {
  en: {
    affix: /'(?:s|d|ll|re|ve)$/,
    others: `ain't aren't can't couldn't daren't didn't doesn't don't hadn't hasn't haven't isn't
      mightn't mustn't needn't oughtn't shan't shouldn't wasn't weren't won't wouldn't i'm ma'am
      o'clock y'all mr mrs ms dr st etc vs ok tv mondays tuesdays wednesdays thursdays fridays
      saturdays sundays christmas easter`,
  },
  fr: {
    affix: /^(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu|quelqu|presqu)'/,
    others: "aujourd'hui mme mlle dr etc",
  },
  de: { affix: /'s$/, others: "bzw usw dr nr" },
};

/** The names of days, months, countries and languages, as the runtime knows them. */
function properNames(language: string): string[] {
  const dates = new Intl.DateTimeFormat(language, { weekday: "long", month: "long" });
  // In any year, the 15ths fall on every day of the week.
  const days = Array.from({ length: 12 }, (_, month) => dates.format(new Date(2001, month, 15)));
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const namesOf = (type: "region" | "language", all: string[]) => {
    const names = new Intl.DisplayNames(language, { type, fallback: "none" });
    return all.map((code) => names.of(code) ?? "");
  };
  const continents = ["002", "009", "019", "142", "150"];
  const regions = [...continents, ...codes.map((code) => code.toUpperCase())];
  return [...days, ...namesOf("region", regions), ...namesOf("language", codes)]
    .flatMap((name) => plain(name).match(/\p{L}{3,}/gu) ?? []);
}

/** Widens `isListed` to the words of prose in `language`. */
export function inProse(language: string, isListed: IsWord): IsWord {
  const { affix, others = "" } = CLITICS[language] ?? {};
  const extras = new Set([...others.split(/\s+/), ...properNames(language)]);
  const isWord: IsWord = (word) => {
    if (isListed(word) || extras.has(word) || /^\p{L}$/u.test(word)) return true;
    const host = affix ? word.replace(affix, "") : word;
    return host !== word && isWord(host);
  };
  return (word) => isWord(plain(word));
}
