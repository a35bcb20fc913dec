import assert from "node:assert/strict";
import { test } from "node:test";
import { openDictionary } from "../../wasm/mod.ts";
import { tempFolder } from "../test/folder.ts";

const german = (await openDictionary({ language: "de" })).tier("children");

function bench(...args) {
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", new URL("main.ts", import.meta.url).pathname, ...args],
  }).outputSync();
  const [out, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out: out.replace(/ +/g, " "), errors };
}

test("every search agrees with its peer on a compiled file and a file of queries", () => {
  using folder = tempFolder();
  Deno.writeFileSync(`${folder.path}/words.dawg`, german.toBytes());
  Deno.writeTextFileSync(`${folder.path}/text.txt`, "Der Bär läuft über die Brücke, hurra!\n");
  const files = ["--words", `${folder.path}/words.dawg`, "--queries", `${folder.path}/text.txt`];
  const { code, out, errors } = bench("searches", ...files);
  assert.equal(code, 0, errors);
  assert.match(errors, /^\[1\/\d+\] searches: anagrams/m);
  assert.match(out, /\| hasEach, a word of prose \(ns\) \|/);
  assert.match(out, /\*\*Bit sets\*\*: /);
});

test("a list may be in any alphabet, and a peer that cannot read it is named", () => {
  using folder = tempFolder();
  Deno.writeTextFileSync(`${folder.path}/list.txt`, "Кіт\nм'ята\nґанок\n𐌰𐌱\n");
  const { code, out, errors } = bench("has, fresh", "--words", `${folder.path}/list.txt`);
  assert.equal(code, 0, errors);
  assert.match(out, /\| Case \| Letter Rain \| Set \| cspell \|/);
  assert.match(out, /JS control is missing: it reads only a to z/);
});
