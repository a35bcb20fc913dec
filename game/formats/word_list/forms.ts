/**
 * Words with marks inside them: two written as one (`busy/business`, `accident(ally)`, `(un)happy`,
 * `heureux (-se)`), and one with its syllables shown (`be·cause`, `Scho|ko|la|de`).
 */
import type { IsKnown } from "./types.ts";

/** What brackets add to a word: `(ally)` against it, or `(–ped, –ment)`. */
export const BRACKETED =
  /(?<=\p{L})(?:\((?!(?:noun|verb|adj|adv)\))\p{Ll}{1,6}\)| ?\([-–]\p{L}{1,8}(?:, ?[-–]\p{L}{1,8}){0,5}\))/u;
const BRACKETED_LAST = new RegExp(`${BRACKETED.source}$`, "u");
export const BEGINNING = /\((\p{L}{2,6})\)(\p{Ll}{2,40})/u;

/** How an ending changes its word, as a pattern over `word+ending`. Others are just added. */
const JOINS: readonly [RegExp, string][] = [
  // heureuse, active, chanteuse, actrice, première, nouvelle, journaux
  [/x\+(s?se|ce)$|f\+(ves?)$|eur\+(rice)$|r\+(se)$/, "$1$2$3$4"],
  [/eu[rx]\+(euses?)$|teur\+(trices?)$|if\+(ives?)$|er\+(ères?)$/, "$1$2$3$4"],
  [/eau\+(elles?)$|al\+(aux|ales?)$|(?:ien\+(ienne)|en\+(enne))$/, "$1$2$3$4"],
  // niña, jefa, profesora, alemana, inglesa
  [/(?:os?|(?<=...)e)\+(as?)$/, "$1"],
  [/(or|ol)\+(?:\1)?(as?)$/, "$1$2"],
  [/án\+(?:an)?a$/, "ana"],
  [/és\+(?:es)?a$/, "esa"],
  [/ón\+(?:on)?a$/, "ona"],
  // Lehrerin; petite, bonne
  [/(?<=^\p{Lu}.*)\+(in|innen)$/u, "$1"],
  [/(?<!e)\+(e|es|ne)$/, "$1"],
];

/** The same in English, where a slash never stands before an ending. */
const ENGLISH_JOINS: readonly [RegExp, string][] = [
  // babies, happiness, hoping, running
  [/y\+(i(?!ng|sh))/, "$1"],
  [/([^aeiou])y\+(ness|ly|ful|ed|er|est)$/, "$1i$2"],
  [/([^e])e\+(ing|ed|er|est)$/, "$1$2"],
  [/^([^aeiou]+[aeiou])([bdgmnpt])\+(ing|ed|er|est)$/, "$1$2$2$3"],
];

function byRule(rules: typeof JOINS, word: string, ending: string): string | undefined {
  const sum = `${word}+${ending}`;
  const rule = rules.find(([pattern]) => pattern.test(sum));
  return rule && sum.replace(...rule);
}

/** `word` with `ending`, unless the dictionary has the word and no such form of it. */
function join(word: string, ending: string, isKnown: IsKnown | undefined): string | undefined {
  const likeliest = byRule([...JOINS, ...ENGLISH_JOINS], word, ending) ?? word + ending;
  if (!isKnown) return likeliest;
  const stems = [word, word + word.slice(-1), ...[1, 2, 3].map((cut) => word.slice(0, -cut))];
  const known = [likeliest, ...stems.filter(Boolean).map((stem) => stem + ending)].find(isKnown);
  return known ?? (isKnown(word) ? undefined : likeliest);
}

/** The words that a bare entry stands for. */
export function formsOf(entry: string, isKnown: IsKnown | undefined): string[] {
  const [whole, beginning = "", rest = ""] = BEGINNING.exec(entry) ?? [];
  if (whole === entry) return [rest, beginning + rest];

  const slashed = entry.replace(
    BRACKETED_LAST,
    (endings) => endings.replace(/(?: ?\(|, ?)[-–]?/g, "/-").slice(0, -1),
  );
  if (!/^[^/\d]+(?:\/[^/\d]+)+$/.test(slashed)) return [entry];
  const [first = "", ...others] = slashed.split("/").map((part) => part.trim());
  // An article agrees with its noun, so only the noun is carried over.
  const word = first.slice(first.lastIndexOf(" ") + 1);
  return [
    first,
    ...others.map((part) => {
      const ending = part.replace(/^[-–](?=\p{L})/u, "");
      // `niño/a` needs no dash, but `to/a` and `out/in` are two words.
      const isEnding = ending !== part || word.length > 2 && byRule(JOINS, word, part);
      return isEnding && join(word, ending, isKnown) || part;
    }),
  ];
}

export const SYLLABLE_MARK = /(?<=[\p{L}\p{M}])[·‧∙•|](?=\p{Ll})/gu;
/** With the next word, if that has no marks. */
const WITH_SYLLABLES = /(?<!\p{L})\p{L}{1,20}(?:[·‧∙•|]\p{Ll}{1,20})+( \p{L}+(?![\p{L}·‧∙•|]))?/gu;
/** Anything longer is a row of words. */
const MAX_LETTERS = 24;
const MAX_JUDGED = 20;

/** Whether the marks in `sample` part syllables rather than words, if it has any. */
export function guessSyllables(
  sample: string,
  isKnown: IsKnown | undefined,
): { value: boolean; example: string } | undefined {
  const marked =
    sample.match(WITH_SYLLABLES)?.slice(0, MAX_JUDGED).map((text) => text.split(" ")) ?? [];
  const example = marked[0]?.[0];
  if (!example) return undefined;
  const areSyllables = marked.filter(([text = "", next]) => {
    const pieces = text.split(SYLLABLE_MARK);
    const word = pieces.join("");
    // Bars part columns too: `cat|a pet`.
    const isBarred = text.includes("|");
    if (word.length > MAX_LETTERS || isBarred && next) return false;
    if (isKnown?.(word)) return true;
    if (isKnown && (pieces.every(isKnown) || isBarred && pieces.length === 2)) return false;
    return !isBarred || /^\p{Lu}/u.test(word) || pieces.some(({ length }) => length < 3);
  });
  return { value: areSyllables.length >= marked.length / 2, example };
}
