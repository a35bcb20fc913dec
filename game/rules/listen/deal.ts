import { inDecentOrder } from "../decency.ts";
import { jumbled, tilesOf } from "../hand/rack.ts";
import { entriesOf, hasList, listLanguage } from "../list_settings.ts";
import { createRandom, nextUint32, pick, type Random, shuffled } from "../random.ts";
import type { Context } from "../rules.ts";
import { type Entry, lettersOf } from "../spelling_list.ts";
import type { Marking } from "../written.ts";
import type { Listen, ListenSettings, ListenState, Turn } from "./state.ts";

const STREAMS = { words: 0, order: 1, tiles: 2 } as const;

/** What a run with no list asks. */
const SAMPLE = { count: 10, shortest: 4, longest: 7 } as const;

/** The run's list, or else some words that children know. */
export function dealEntries({ seed, settings, lexicon }: Context<Listen>): readonly Entry[] {
  const entries = entriesOf(settings);
  if (entries.length > 0) return entries;
  const words = lexicon.children.words()
    .filter(({ length }) => length >= SAMPLE.shortest && length <= SAMPLE.longest);
  return shuffled(createRandom(seed, STREAMS.words), words).slice(0, SAMPLE.count)
    .map((text) => ({ text }));
}

/** Case says nothing in a list that is all capitals, and the dictionary's words have no accents. */
export function markingOf(settings: ListenSettings): Marking {
  return {
    language: listLanguage(settings),
    ignoreAccents: settings.ignoreAccents || !hasList(settings),
    ignoreCapitals: settings.ignoreCapitals ||
      entriesOf(settings).every(({ text }) => !/\p{Ll}/u.test(text.replaceAll("ß", ""))),
  };
}

export function dealQueue(
  { seed, settings }: Context<Listen>,
  entries: readonly Entry[],
): ListenState["queue"] {
  const places = [...entries.keys()].slice(0, settings.wordLimit ?? undefined);
  const only = new Set(settings.only);
  const chosen = places.filter((place) => only.has(place));
  const asked = chosen.length > 0 ? chosen : places;
  const isInOrder = settings.dictated || settings.activity === "learn";
  const order = isInOrder ? asked : shuffled(createRandom(seed, STREAMS.order), asked);
  return order.map((entry) => ({ entry, isRetry: false }));
}

/** Takes the next word off `queue`. */
export function dealTurn(
  { entries, queue }: Pick<ListenState, "entries" | "queue">,
  context: Context<Listen>,
): Turn {
  const next = queue.shift();
  const text = next && entries[next.entry]?.text;
  if (!next || text === undefined) throw new RangeError("There is no word left to ask");
  const { rules, seed, settings, lexicon } = context;
  const looked = settings.activity === "learn";
  const turn = { ...next, typed: [], given: 0, looked, hasTiles: settings.tiles };
  const extra = rules.spec.extraTiles?.[settings.difficulty];
  if (extra === undefined) return { ...turn, word: text, tiles: [], isAlphabet: true };

  const word = lettersOf(settings.language, text);
  const isAlphabet = extra === "alphabet";
  const random = createRandom(seed, STREAMS.tiles, next.entry, Number(next.isRetry));
  const tiles = isAlphabet ? tilesOf(lexicon.language.alphabet) : inDecentOrder(
    lexicon,
    jumbled(tilesOf(word + drawExtra(word, extra, random, context)), random, lexicon),
  );
  return { ...turn, word, tiles, isAlphabet };
}

/** Letters that tempt: one of the word's own to double, a vowel, and then any likely ones. */
function drawExtra(
  word: string,
  count: number,
  random: Random,
  { lexicon }: Context<Listen>,
): string {
  let extra = pick(random, [...word]) + pick(random, [...lexicon.language.vowels]);
  while (extra.length < count) {
    extra += lexicon.children.sampleLetter(extra.length, nextUint32(random));
  }
  return extra.slice(0, count);
}
