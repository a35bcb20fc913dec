import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNewInScripts } from "./script.ts";
import { tooNewInStyles } from "./styles.ts";

test("a script's new functions are found, however they are reached", () => {
  const cases = {
    "Map.groupBy(a, b)": "Map.groupBy",
    "new Intl.Segmenter": "Intl.Segmenter",
    "globalThis.Promise.withResolvers()": "Promise.withResolvers",
    "URL.canParse(a)": "URL.canParse",
    "AbortSignal.any(a)": "AbortSignal.any",
    "requestIdleCallback(a)": "requestIdleCallback",
    "a?.isSubsetOf(b)": ".isSubsetOf()",
    "a.showPopover()": ".showPopover()",
    "a.values().map(b)": "Iterator.map",
    "new RegExp('a', 'v')": "RegExp's v flag",
  };
  for (const [script, name] of Object.entries(cases)) {
    assert.ok(tooNewInScripts([script]).has(name), script);
  }
  assert.deepEqual(tooNewInScripts(["new Intl.Segmenter"]).get("Intl.Segmenter"), ["firefox 115"]);
});

test("old functions, and a program's own methods, pass", () => {
  const scripts = [
    "a.toSorted().at(-1); Object.keys(a).map(b); a.take(1)",
    "class A { take() {} }",
  ];
  assert.deepEqual([...tooNewInScripts(scripts)], []);
});

test("a style sheet's new features are found, unless they are tested for", () => {
  const sheet = `a:has(b) { width: round(1rem, 5px); justify-content: safe center; --x: 1rlh;
    field-sizing: content } @starting-style { a { color: light-dark(red, blue) } }`;
  assert.deepEqual([...tooNewInStyles(sheet).keys()], [
    ":has",
    "round()",
    "justify-content: safe",
    "the unit rlh",
    "field-sizing",
    "field-sizing: content",
    "@starting-style",
    "light-dark()",
  ]);
  assert.equal(tooNewInStyles(`@supports (a: b) { ${sheet} }`).size, 0);
  assert.equal(tooNewInStyles("a { color: color-mix(in srgb, red, blue); height: 9dvh }").size, 0);
});
