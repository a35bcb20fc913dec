/** Works out the costs in wasm/suggest/fitted_english.ts from real misspellings. */
import { openDictionary } from "../../../wasm/mod.ts";
import { unfittedEnglish } from "../../../wasm/suggest/habits.ts";
import { raritiesIn } from "../../../wasm/suggest/rarity.ts";
import { END, MAX_SLIP_LENGTH, type Slips, slipsFor, START } from "../../../wasm/suggest/slips.ts";
import { currentEdition } from "../../../game/rules/lexicon.ts";
import { readCommonest } from "../../lists/editions.ts";
import { fromRoot } from "../../paths.ts";
import { parseFlags, runMain } from "../../run_main.ts";
import { align, piecesOf, type Step, stepsOf } from "./align.ts";
import { isHeldOut, madeUpTypos, type Misspelling, readMisspellings } from "./misspellings.ts";

const OUTPUT = "wasm/suggest/fitted_english.ts";

const HELP = `Usage: deno run -A scripts/bench/suggest/fit.ts FILE…

Fits the costs of English slips to half of the words in these files of misspellings, and writes
${OUTPUT}. The benchmark reports the other half apart. Rival words come
from \`suggest\` as it stands, so a second run may change a few costs.`;

/** A slip must be seen in this many unrelated words, so that none stands for a word. */
const MIN_WORDS = 5;
/** What a slip must save over those that it is made of, since each one slows the search. */
const MIN_SAVING = 2;
const MIN_COST = 8;
/** Real sets are mostly of people who cannot spell. These stand for those who cannot type. */
const TYPOS = 7000;
/** Added to each fitted cost, since most people make fewer slips in a word than those sets show. */
const CAUTION = 2;
const ROUNDS = 4;
const LEARNING_RATE = 1.5;

interface Example extends Misspelling {
  /** Less for a word with many misspellings. */
  readonly weight: number;
}

/** A word that a misspelling may be taken for: the slips to it, and the rest of its cost. */
interface Reading {
  readonly steps: readonly Step[];
  readonly fixed: number;
}

const costOf = (slips: Slips, [meant, typed]: Step) => slips.get(typed)?.get(meant) ?? Infinity;
const total = (numbers: readonly number[]) => numbers.reduce((sum, one) => sum + one, 0);

function setCost(slips: Slips, [meant, typed]: Step, cost: number): void {
  slips.set(typed, (slips.get(typed) ?? new Map()).set(meant, Math.max(cost, MIN_COST)));
}

/** Each short run of `steps` that holds a slip, as "meant>typed". */
function runsOf(steps: readonly Step[]): Set<string> {
  const runs = new Set<string>();
  steps.forEach((_, first) => {
    let [meant, typed] = ["", ""];
    for (const step of steps.slice(first)) {
      [meant, typed] = [meant + step[0], typed + step[1]];
      if ([meant, typed].some((side) => side.replace(/[\^\]]/, "").length >= MAX_SLIP_LENGTH)) {
        break;
      }
      if (meant !== typed) runs.add(`${meant}>${typed}`);
    }
  });
  return runs;
}

/** Adds the slips that are often seen, each at a cost by how often its meant side suffers it. */
function addSeenSlips(slips: Slips, examples: readonly Example[]): void {
  const chances = new Map<string, number>();
  const sightings = new Map<string, Example[]>();
  for (const example of examples) {
    const { meant, typed, weight } = example;
    const alignment = align(slips, meant, typed);
    // It is another word altogether.
    if (alignment.cost > 60 + 25 * meant.length) continue;
    for (const piece of piecesOf(meant).flat()) {
      chances.set(piece, (chances.get(piece) ?? 0) + weight);
    }
    for (const run of runsOf(stepsOf(alignment))) {
      sightings.get(run)?.push(example) ?? sightings.set(run, [example]);
    }
  }
  // Between letters that take part in no slip, unless it has an end of the word.
  const inWord = (side: string) => `#${side}#`.replace(`#${START}`, "").replace(`${END}#`, "");
  for (const [run, seen] of [...sightings].sort(([a], [b]) => a.length - b.length)) {
    if (new Set(seen.map(({ meant }) => meant.slice(0, 5))).size < MIN_WORDS) continue;
    const [meant = "", typed = ""] = run.split(">");
    const share = total(seen.map(({ weight }) => weight)) / ((chances.get(meant) ?? 0) + 5);
    const cost = MIN_COST - 10 * Math.log(share);
    const saving = align(slips, inWord(meant), inWord(typed)).cost - cost;
    const isKnown = slips.get(typed)?.has(meant);
    if (saving > (isKnown ? 0 : MIN_SAVING)) setCost(slips, [meant, typed], cost);
  }
}

/** One step of gradient descent, which makes the first reading likelier against the others. */
function favourFirst(
  slips: Slips,
  ceilings: Slips,
  readings: readonly Reading[],
  rate: number,
): void {
  const odds = readings.map(({ steps, fixed }) =>
    Math.exp(-(fixed + total(steps.map((step) => costOf(slips, step)))) / 10)
  );
  // So far behind, it is another word altogether.
  if ((odds[0] ?? 0) < total(odds) * 1e-5) return;
  readings.forEach(({ steps }, index) => {
    const change = rate * ((odds[index] ?? 0) / total(odds) - Number(index === 0));
    for (const step of steps) {
      setCost(slips, step, Math.min(costOf(slips, step) + change, costOf(ceilings, step)));
    }
  });
}

/** The source of a table of the slips that cost less than they did `before`. */
function tableSource(slips: Slips, before: Slips): string {
  const cheaper = [...slips].flatMap(([typed, costs]) =>
    [...costs].map(([meant, cost]) => ({ meant, typed, cost: 2 * Math.round(cost / 2) + CAUTION }))
  ).filter(({ meant, typed, cost }) => cost + 2 < costOf(before, [meant, typed]));
  const rows = [...Map.groupBy(cheaper, ({ cost }) => cost)].sort(([a], [b]) => a - b)
    .map(([cost, group]) => {
      const entries = group.map(({ meant, typed }) => `${meant}>${typed}`.replaceAll(END, "$"));
      const lines = entries.sort().join(" ").match(/\S.{0,88}(?= |$)/g) ?? [];
      return `  ${cost}: \`${lines.join("\n    ")}\`,`;
    });
  return `/**
 * Written by scripts/bench/suggest/fit.ts, from half of the words of the Birkbeck spelling error
 * corpus (Roger Mitton) and of GNU Aspell's test set (Kevin Atkinson).
 */
import type { SlipTable } from "./slips.ts";

export const FITTED_ENGLISH: SlipTable = {
${rows.join("\n")}
};
`;
}

async function main(args: string[]): Promise<void> {
  const { positionals: paths } = parseFlags(HELP, { args, allowPositionals: true });
  if (paths.length === 0) throw new Error(HELP);
  const english = await openDictionary();
  const rarities = raritiesIn(english, readCommonest(currentEdition().edition));

  const pairs = paths.flatMap((path) => readMisspellings(path, english));
  const examples = [...Map.groupBy(pairs.filter((pair) => !isHeldOut(pair)), ({ meant }) => meant)]
    .flatMap(([, group]) => group.map((pair) => ({ ...pair, weight: group.length ** -0.5 })));
  const unfitted = slipsFor([...english.alphabet], unfittedEnglish());
  const slips = structuredClone(unfitted);
  addSeenSlips(slips, examples);

  function readingOf(word: string, typed: string): Reading {
    const alignment = align(slips, word, typed);
    const steps = stepsOf(alignment).filter(([meant, written]) => meant !== written);
    const slipCosts = total(steps.map((step) => costOf(slips, step)));
    return { steps, fixed: rarities.of(word) + alignment.cost - slipCosts };
  }
  const typos = madeUpTypos(english, TYPOS, 1).map((pair) => ({ ...pair, weight: 0.5 }));
  const choices = [...examples, ...typos].map(({ meant, typed, weight }) => ({
    readings: [...new Set([meant, ...english.suggest(typed)])].map((word) =>
      readingOf(word, typed)
    ),
    weight,
  }));
  // A stride that is prime takes the choices in a mixed order.
  for (let turn = 0; turn < ROUNDS * choices.length; turn++) {
    const choice = choices[turn * 104_729 % choices.length];
    if (choice) favourFirst(slips, unfitted, choice.readings, LEARNING_RATE * choice.weight);
  }
  Deno.writeTextFileSync(fromRoot(OUTPUT), tableSource(slips, unfitted));
  console.log(`Fitted ${OUTPUT} to ${examples.length.toLocaleString("en")} misspellings.`);
}

await runMain(main);
