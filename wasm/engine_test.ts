import assert from "node:assert/strict";
import { test } from "node:test";
import { loadCore } from "./core.ts";
import { engineOf, loadEngine } from "./engine.ts";

const bytes = Deno.readFileSync(new URL("../.build/engine/engine.wasm", import.meta.url));

test("the engine loads from an ArrayBuffer, as a fetch gives it", async () => {
  const engine = await loadEngine(bytes.slice().buffer);
  assert.ok(engine.compile(["rain"]).has("rain"));
});

test("the engine works where the string builtins are missing", async () => {
  const module = await WebAssembly.compile(bytes);
  assert.ok(WebAssembly.Module.imports(module).some(({ name }) => name === "charCodeAt"));
  const dictionary = engineOf(module).compile(["rain", "ran", "air"]);
  assert.deepEqual(["Rain", "rai", "😀"].map(dictionary.has), [true, false, false]);
  assert.deepEqual(dictionary.wordsFrom("nra?"), ["air", "rain", "ran"]);
});

test("a long text gets the same answers with SIMD as without", async (t) => {
  const engine = await loadEngine(bytes);
  const text = "Rain rai  ran! ran\n".repeat(5000);
  const expected = Uint8Array.from({ length: 20_000 }, (_, index) => [1, 0, 0, 1][index % 4]);
  const validate = t.mock.method(WebAssembly, "validate");
  assert.deepEqual(engine.compile(["rain", "ran"]).hasEach(text), expected);
  validate.mock.mockImplementation(() => false);
  assert.deepEqual(engine.compile(["rain", "ran"]).hasEach(text), expected);
  assert.deepEqual(validate.mock.calls.map(({ result }) => result), [true, false]);
});

test("the core answers from a file as the whole engine does", async () => {
  const core = await loadCore(
    Deno.readFileSync(new URL("../.build/engine/core.wasm", import.meta.url)),
  );
  const words = ["air", "rain", "ran", "rän"];
  const alphabet = "aäinr";
  const whole = (await loadEngine(bytes)).compile(words, { alphabet, children: ["rain", "rän"] });
  const answers = (dictionary) => [
    dictionary.words(),
    dictionary.has("RÄN"),
    dictionary.completions("ra"),
    dictionary.wordsFrom("nra?", { minLength: 4 }),
    dictionary.longestFrom("nrai"),
    dictionary.sampleLetter(1, 0.9),
    dictionary.cursor().step("r").next,
  ];
  const opened = core.open(whole.toBytes());
  assert.deepEqual(answers(opened), answers(whole));
  assert.deepEqual(answers(opened.tier("children")), answers(whole.tier("children")));
  assert.deepEqual(answers(core.compile(words, { alphabet })), answers(whole));
});
