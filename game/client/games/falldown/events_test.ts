import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECTS } from "../../../rules/falldown/items.ts";
import { renderEffect } from "../../platform/audio/effect.ts";
import { soundOf } from "./events.ts";

// zzfx opens an AudioContext as it is imported, though building samples needs none.
globalThis.AudioContext = class {};
const { ZZFX } = await import("zzfx");
delete globalThis.AudioContext;

const PLAIN_EVENTS = `countdown go respawned landed gap-passed level-up effect-ended drilled
  row-crumbled shield-broke life-lost letter-taken word-banked dead-end game-over`.split(/\s+/);
const EVENTS = [
  ...PLAIN_EVENTS.map((type) => ({ type, row: 0, word: "a" })),
  ...[...EFFECTS, "life"].map((kind) => ({ type: "item-taken", kind })),
  ...["spikes", "shutter"].map((kind) => ({ type: "trap-sprung", kind })),
];

test("every event, pick-up and trap has a sound of its own, which is heard and does not clip", () => {
  const effects = EVENTS.map((event) => soundOf(event)[0]);
  assert.equal(new Set(effects.map((effect) => JSON.stringify(effect))).size, EVENTS.length);
  effects.forEach((effect, index) => {
    const peak = renderEffect(effect, ZZFX).reduce((most, s) => Math.max(most, Math.abs(s)), 0);
    assert.ok(peak > 0.02 && peak < 0.4, `${JSON.stringify(EVENTS[index])} peaks at ${peak}`);
  });
});

test("a word's letters rise in pitch, and a sound comes from its side of the field", () => {
  const [left, right] = [["c", 0], ["cat", 62]]
    .map(([word, x]) => soundOf({ type: "letter-taken", word, x })[1]);
  assert.ok(left.semitones < right.semitones && left.pan < 0 && right.pan > 0);
});
