import { inDecentOrder } from "../decency.ts";
import { jumbled, tilesOf } from "../hand/rack.ts";
import { entriesOf } from "../list_settings.ts";
import { createRandom, nextUint32, pick, type Random, shuffled } from "../random.ts";
import type { Context } from "../rules.ts";
import { type Entry, lettersOf } from "../spelling_list.ts";
import type { Listen, ListenState, Turn } from "./state.ts";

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

export function dealQueue(seed: number, entries: readonly Entry[]): ListenState["queue"] {
  return shuffled(createRandom(seed, STREAMS.order), entries.keys())
    .map((entry) => ({ entry, isRetry: false }));
}

/** Takes the next word off `queue`. Its tiles depend on the seed alone, so a room shares them. */
export function dealTurn(
  { entries, queue }: Pick<ListenState, "entries" | "queue">,
  context: Context<Listen>,
): Turn {
  const next = queue.shift();
  const text = next && entries[next.entry]?.text;
  if (!next || text === undefined) throw new RangeError("There is no word left to ask");
  const { rules, seed, settings, lexicon } = context;
  const word = lettersOf(settings.language, text);
  const extra = rules.spec.extraTiles[settings.difficulty];
  const isAlphabet = extra === "alphabet";
  const random = createRandom(seed, STREAMS.tiles, next.entry, Number(next.isRetry));
  const tiles = isAlphabet ? tilesOf(lexicon.language.alphabet) : inDecentOrder(
    lexicon,
    jumbled(tilesOf(word + drawExtra(word, extra, random, context)), random, lexicon),
  );
  return { ...next, word, tiles, isAlphabet, typed: [], given: 0, looked: false };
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
