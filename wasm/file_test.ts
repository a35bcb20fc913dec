import assert from "node:assert/strict";
import { test } from "node:test";
import { brotliCompressSync, crc32 } from "node:zlib";
import { createRandom, nextBelow, pick } from "../game/rules/random.ts";
import { HEADER, headerBytes } from "./file.ts";
import { ALL_TIERS, DictionaryError, MAX_LENGTH, openDictionary, openEngine } from "./mod.ts";
import { POLISH } from "./testing.ts";

const engine = await openEngine();
const english = await openDictionary({ edition: 1 });

/** docs/dictionary.md tells of a long run. */
const FUZZ_RUNS = Number(Deno.env.get("FUZZ_RUNS") ?? 3000);

const HEADER_BYTES = headerBytes(1);
const WORDS = ["bat", "bats", "cat", "cats", "damn", "rain", "rains", "zebra"];
const TIER_LISTS = {
  clean: WORDS.filter((word) => word !== "damn"),
  common: ["cat", "cats", "rain", "zebra"],
  children: ["cat"],
};
const FILE = engine.compile(WORDS, TIER_LISTS).toBytes();

const sample = (name) => Deno.readFileSync(new URL(`fixtures/${name}.dawg`, import.meta.url));
const VERSION_2 = sample("version_2");

function withNumber(file, offset, value) {
  const copy = file.slice();
  new DataView(copy.buffer).setUint32(offset, value, true);
  return copy;
}

/** `file` with a right checksum, so that its damage reaches the graph reader. */
const sealed = (file) => withNumber(file, HEADER.checksum, crc32(file.subarray(HEADER.length)));

/** A file written by the description in docs/dictionary.md, from bytes by stream. */
function handMade(words, sharedNodes, streams) {
  const all = Array.from({ length: 195 }, (_, stream) => streams[stream] ?? []);
  const numbers = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
  const graph = [...numbers(sharedNodes, ...all.map(({ length }) => length)), ...all.flat()];
  const header = numbers(1, 0, HEADER_BYTES + graph.length, words, graph.length, 0, 0, 0);
  return sealed(Uint8Array.from([...FILE.subarray(0, 8), ...header, ...graph]));
}

const [A, B, ENDS, LAST, LINKED] = [1, 2, 32, 64, 128];
const [ROOT, BELOW_A, BESIDE_A] = [159, 129, 161];
const numbered = (...nodes) => ({ 192: nodes, 193: nodes.map(() => 0), 194: nodes.map(() => 0) });

/** The one word of `length` As. */
const chain = (length) =>
  handMade(1, 0, {
    [ROOT]: [A | LAST],
    [BELOW_A]: [...Array(length - 2).fill(A | LAST), A | ENDS | LAST | LINKED],
    [A | ENDS | LAST]: [1],
    ...numbered(0),
  });

/** Every word of `length` As and Bs, in a graph of only `length` nodes. */
const ladder = (length) =>
  handMade(2 ** length, length - 1, {
    [ROOT]: [A | LINKED],
    [BELOW_A]: [...Array(length - 2).fill(A | LINKED), A | ENDS | LINKED],
    [BESIDE_A]: [B | ENDS | LAST | LINKED, ...Array(length - 1).fill(B | LAST | LINKED)],
    [A]: Array(length - 1).fill(0),
    [A | ENDS]: [1],
    [B | ENDS | LAST]: [1],
    [B | LAST]: Array(length - 1).fill(1),
    ...numbered(0, ...Array(length).keys()),
  });

test("a file of version 1 still opens, whole", () => {
  const dictionary = engine.open(sample("version_1"));
  assert.deepEqual(dictionary.words(), WORDS);
  for (const [tier, words] of Object.entries(TIER_LISTS)) {
    assert.deepEqual(dictionary.tier(tier).words(), words);
  }
});

test("a file of version 2 still opens, whole", () => {
  const dictionary = engine.open(VERSION_2);
  assert.deepEqual([dictionary.alphabet, dictionary.has("ŻÒŁW"), dictionary.has("ŻÚBR")], [
    POLISH,
    false,
    true,
  ]);
  assert.deepEqual(ALL_TIERS.map((tier) => dictionary.tier(tier).words().join(" ")), [
    "koń żółw",
    "koń wąż żółw",
    "gęś koń wąż żółw",
    "gęś koń łoś wąż źrebię żółw żubr",
    "gęś koń los łoś wąż źrebię żółw żubr",
  ]);
});

test("what version 1 can hold is still written as version 1", () => {
  assert.deepEqual(FILE, sample("version_1"));
});

test("files written from the documented format open", () => {
  assert.deepEqual(engine.open(chain(MAX_LENGTH)).words(), ["a".repeat(MAX_LENGTH)]);
  assert.deepEqual(engine.open(ladder(2)).words(), ["aa", "ab", "ba", "bb"]);
  assert.equal(engine.open(ladder(21)).size, 2 ** 21);
});

test("the checksum is CRC-32, and writing an opened file gives the same bytes", () => {
  assert.deepEqual(sealed(FILE), FILE);
  assert.deepEqual(engine.open(FILE).toBytes(), FILE);
});

test("a file may be a view of a larger buffer, and may be overwritten once open", () => {
  const buffer = Uint8Array.from([0, 0, 0, ...FILE, 0]);
  const dictionary = engine.open(buffer.subarray(3, -1));
  buffer.fill(0);
  assert.deepEqual(dictionary.tier("children").words(), ["cat"]);
});

test("the English file, with its tiers, is under 290 KB after brotli", () => {
  assert.ok(brotliCompressSync(english.toBytes()).length < 290_000);
});

test("a wrong file is refused with the cause", () => {
  const cases = [
    [new TextEncoder().encode("<!doctype html>"), "not-a-dictionary", /not a compiled dictionary/],
    [new Uint8Array(), "cut-short", /has 0 bytes of at least 40/],
    [FILE.subarray(0, 100), "cut-short", new RegExp(`has 100 bytes of ${FILE.length}`)],
    [withNumber(FILE, HEADER.version, 3), "newer-version", /version 3, .* reads up to 2/],
    [Uint8Array.from([...FILE, 0]), "damaged", /bytes instead of/],
    [withNumber(FILE, HEADER.words, 9), "damaged", /checksum does not match/],
    [sealed(VERSION_2.with(-1, 0xff)), "damaged", /alphabet is not valid/],
    [sealed(withNumber(FILE, HEADER.sections, 5)), "damaged", /sections do not add up/],
  ];
  for (const [file, code, message] of cases) {
    assert.throws(() => engine.open(file), { code, message });
  }
});

test("a graph that breaks a rule is refused even with a right checksum", () => {
  const oneEdge = (edge, node, words = 1) =>
    handMade(words, 0, { [ROOT]: [edge | LAST | LINKED], [edge | LAST]: [1], ...numbered(node) });
  assert.deepEqual(engine.open(oneEdge(A | ENDS, 0)).words(), ["a"]);
  const cases = {
    "a wrong word count": oneEdge(A | ENDS, 0, 2),
    "letter 0": oneEdge(ENDS, 0),
    "letter 27": oneEdge(27 | ENDS, 0),
    "a dead end": oneEdge(A, 0),
    "a node not yet read": oneEdge(A | ENDS, 1),
    "a word too long": chain(MAX_LENGTH + 1),
    "too many words": ladder(23),
    "a count of words that wraps round": ladder(32),
  };
  for (const [name, file] of Object.entries(cases)) {
    assert.throws(
      () => engine.open(file),
      { code: "damaged", message: /graph is not valid/ },
      name,
    );
  }
});

test("a word that its own alphabet would write another way is refused", () => {
  // Its last letter, a grave, is then changed to an acute, which joins an o to make ó.
  const graveToAcute = (words) =>
    sealed(engine.compile(words, { alphabet: "koół\u0323\u0300" }).toBytes().with(-1, 0x81));
  for (const word of ["o\u0300", "ko\u0300ł"]) {
    assert.throws(() => engine.open(graveToAcute([word, "ok"])), {
      code: "damaged",
      message: /not how its alphabet writes/,
    });
  }
  assertConsistent(engine.open(graveToAcute(["ł\u0300", "kó\u0300", "\u0300o", "ł\u0323\u0300"])));
});

test("every cut and every changed byte is noticed", () => {
  for (let at = 0; at < FILE.length; at++) {
    assert.throws(() => engine.open(FILE.subarray(0, at)), { code: "cut-short" });
    assert.throws(() => engine.open(FILE.with(at, FILE[at] ^ (1 << at % 8))), DictionaryError);
  }
});

function mutate(random, file) {
  const copy = file.slice();
  const streamsStart = HEADER_BYTES + 196 * 4;
  for (let changes = 1 + nextBelow(random, 3); changes > 0; changes--) {
    // Most changes to the table of lengths fail at once, so most go to the streams after it.
    const from = nextBelow(random, 8) === 0 ? HEADER.words : streamsStart;
    const at = from + nextBelow(random, file.length - from);
    const other = Math.min(file.length - 1, at + 1 + nextBelow(random, 4));
    const kind = nextBelow(random, 3);
    if (kind === 0) copy[at] ^= 1 << nextBelow(random, 8);
    else if (kind === 1) copy[at] = nextBelow(random, 256);
    else [copy[at], copy[other]] = [copy[other], copy[at]];
  }
  return sealed(copy);
}

function assertConsistent(dictionary) {
  const words = dictionary.words();
  assert.equal(words.length, dictionary.size);
  assert.deepEqual(engine.compile(words, dictionary).words(), words);
  assert.ok(words.every(dictionary.has));
  assert.ok([...dictionary.alphabet].includes(dictionary.sampleLetter(1, 123456789)));
}

test("a fuzzed file gives a named error or a dictionary that agrees with itself", () => {
  const random = createRandom(5);
  const some = english.tier("children").wordsFrom("rainstepd");
  const part = (step) => some.filter((_, index) => index % step === 0);
  const rich = engine.compile(some, { clean: part(2), common: part(4), children: part(12) });
  const files = [FILE, rich.toBytes(), ladder(6), chain(MAX_LENGTH), VERSION_2];
  let opened = 0;
  for (let run = 0; run < FUZZ_RUNS; run++) {
    let dictionary;
    try {
      dictionary = engine.open(mutate(random, pick(random, files)));
    } catch (error) {
      assert.equal(error.code, "damaged", `run ${run}: ${error}`);
      continue;
    }
    opened++;
    assertConsistent(dictionary);
    assertConsistent(dictionary.tier(pick(random, ALL_TIERS)));
  }
  assert.ok(opened > FUZZ_RUNS / 50 && opened < FUZZ_RUNS / 2, `${opened} opened`);
});
