import assert from "node:assert/strict";
import { test } from "node:test";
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
