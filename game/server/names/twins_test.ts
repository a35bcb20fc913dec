import assert from "node:assert/strict";
import { test } from "node:test";
import { unusedName } from "./twins.ts";

test("a name that could be mistaken for another gets a number", () => {
  const twins = [
    ["Anna", "Anna"],
    ["Anna", "ANNA"],
    ["Anna", "Ann\u0430"],
    ["Bob", "\u0412\u03bfb"],
    ["Anna", "An\u200dna"],
    ["Anna", "𝐀𝐧𝐧𝐚"],
    ["Ian", "lan"],
    ["Ian", "ian"],
    ["Tom", "T0m"],
    ["Zoë", "Zo\u0451"],
  ];
  for (const [first, second] of twins) {
    assert.equal(unusedName(second, [first]), `${second} (2)`);
    assert.equal(unusedName(first, [second]), `${first} (2)`);
  }
});

test("the number is the first that is free", () => {
  assert.equal(unusedName("Anna", ["anna", "Ann\u0430 (2)", "Anna (4)"]), "Anna (3)");
});

test("names that look different are left alone", () => {
  for (const name of ["Zoe", "Zoé", "Зоя", "Zoë B", "🦊"]) {
    assert.equal(unusedName(name, ["Zoë", "🐺"]), name);
  }
});
