/**
 * Wiktionary's senses, from FreeDict's bilingual dictionaries. Those that WikDict made say, in the
 * headword's own language, which sense each translation is for.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { shorten } from "../glosses.ts";
import type { Gloss } from "./files.ts";

export const FREEDICT_DIR = "/usr/share/dictd";

/** Each is Debian's dict-freedict-NAME, under CC BY-SA 3.0. */
const DICTIONARIES: Readonly<Record<string, readonly string[]>> = {
  de: "ell fin fra ind pol rus spa swe".split(" ").map((other) => `deu-${other}`),
  fr: "bul deu ell fin ita jpn lit pol por rus spa swe".split(" ").map((other) => `fra-${other}`),
};

const PARTS: Readonly<Record<string, string>> = {
  n: "noun",
  v: "verb",
  adj: "adjective",
  adv: "adverb",
  preposition: "preposition",
  conjunction: "conjunction",
  interjection: "exclamation",
};

/** An entry starts with its headword, and then its sounds or its part of speech. */
const ENTRY_START = /\n(?=.+ (?:\/.+\/|<.+>)\n)/;
const HEADING = /^(\p{L}{2,}) (?:\/.+\/ )?<(\w+)/u;
const NUMBERED = /^ ?\d+\.(?: |$)/;
/** "Medizin: " or "transitiv, gehoben: ". */
const LABEL = /^[^:]{0,70}: /;
/** A gloss that is about the word and not its meaning, or is left over from Wiktionary's markup. */
const NO_MEANING =
  /[[\]{}|=<>#→*]|^\P{L}|^(?:traductions?|sens|voir|variante|autre orthographe|nom de famille|prénom|commune|participe|pluriel|féminin de|siehe|Plural|Partizip)\b|\b(?:Nachname|Familienname|Vorname)\b/iu;
/** A shorter one is mostly a heading, such as "Terme médical". */
const MIN_GLOSS_LENGTH = 14;

export interface Sense extends Gloss {
  /** The gloss as it was, with any label such as "vulgär". */
  readonly source: string;
  /** Higher for a sense that more dictionaries translate, and sooner. */
  votes: number;
}

function tidy(source: string): string {
  const [clause = ""] = source.replace(/ ?(?:\([^()]*\)|\[[\d, a-z–]*\])/g, "").replace(LABEL, "")
    .split(/ ?;|(?<=\p{Ll}{4})\. /u);
  return shorten(clause.replace(/^[\s,:]+|[\s,:.]+$/g, "").replaceAll("'", "’"));
}

/** The senses in one dictionary's text. */
export function parseSenses(text: string): Sense[] {
  return text.split(ENTRY_START).flatMap((entry) => {
    const [heading = "", _translation, ...lines] = entry.split("\n");
    const [, headword, mark = ""] = HEADING.exec(heading) ?? [];
    const part = PARTS[mark];
    if (!headword || !part) return [];
    return lines.filter((line) => !NUMBERED.test(line)).flatMap((source, rank) => {
      const gloss = tidy(source);
      if (gloss.length < MIN_GLOSS_LENGTH || NO_MEANING.test(gloss)) return [];
      return { headword, part, gloss, source, votes: 1 / (rank + 1) };
    });
  });
}

/** The senses of a language's words, likeliest first. A language with no dictionary has none. */
export function readSenses(code: string, folder: string): Sense[] {
  const senses = new Map<string, Sense>();
  for (const name of DICTIONARIES[code] ?? []) {
    const path = join(folder, `freedict-${name}.dict.dz`);
    if (!existsSync(path)) {
      throw new Error(`${path} is missing. Install Debian's dict-freedict-${name}.`);
    }
    for (const sense of parseSenses(gunzipSync(Deno.readFileSync(path)).toString().normalize())) {
      const key = `${sense.headword} ${sense.part} ${sense.gloss}`;
      const known = senses.get(key);
      if (known) known.votes += sense.votes;
      else senses.set(key, sense);
    }
  }
  // French starts each gloss with a capital, which in German marks a noun.
  const uncapitalised = (gloss: string) =>
    gloss.replace(/^\p{Lu}(?!\p{Lu})/u, (c) => c.toLowerCase());
  return [...senses.values()].sort((a, b) => b.votes - a.votes)
    .map((sense) => code === "fr" ? { ...sense, gloss: uncapitalised(sense.gloss) } : sense);
}
