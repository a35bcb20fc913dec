import assert from "node:assert/strict";
import { test } from "node:test";
import { renderEffect, renderEffectGently } from "./effect.ts";

// zzfx opens an AudioContext as it is imported, though building samples needs none.
globalThis.AudioContext = class {};
const { ZZFX } = await import("zzfx");
delete globalThis.AudioContext;

/** The samples between two times. */
function part(samples, from, to) {
  return samples.subarray(from * ZZFX.sampleRate, to * ZZFX.sampleRate);
}

const cycles = (samples) => samples.filter((s, i) => s > 0 && samples[i - 1] <= 0).length;
const peak = (samples) => samples.reduce((most, s) => Math.max(most, Math.abs(s)), 0);
const highShare = (samples) => samples.filter((s) => s > 0).length / samples.length;
const lastHalf = (measure) => (samples) => measure(part(samples, 0.5, 1));

const CASES = [
  ["frequency", {}, cycles, 1000],
  ["slide", { slide: -400 }, cycles, 800],
  ["volume", { volume: 0.5 }, peak, 0.15],
  ["sustainVolume", { decay: 0.2, sustainVolume: 0.1 }, lastHalf(peak), 0.03],
  ["attack", { attack: 2 }, peak, 0.15],
  ["duty", { shape: "square", duty: 0.25 }, highShare, 0.25],
  ["lowPass", { lowPass: 100 }, lastHalf(peak), 0.003],
];

for (const [field, fields, measure, expected] of CASES) {
  test(`A voice's ${field} reaches zzfx in the right place and unit`, () => {
    const samples = renderEffect([{ frequency: 1000, sustain: 1, ...fields }], ZZFX);
    const found = measure(part(samples, 0, 1));
    assert.ok(Math.abs(found / expected - 1) < 0.02, `expected ${expected}, found ${found}`);
  });
}

test("Voices enter at their start times and add up", () => {
  const voice = { frequency: 1000, sustain: 1, start: 0.5 };
  const samples = renderEffect([voice, { ...voice, start: 1 }], ZZFX);
  const peaks = [0, 0.5, 1].map((time) => peak(part(samples, time, time + 0.4)).toFixed(2));
  assert.deepEqual(peaks, ["0.00", "0.30", "0.60"]);
});

test("An empty effect, or an echo of nothing, is plain silence", () => {
  for (const effect of [[], [{ frequency: 440, volume: 0, echo: 0.1 }]]) {
    assert.deepEqual(new Set(renderEffect(effect, ZZFX)), new Set([0]));
  }
});

test("An effect rendered gently rests before each voice, and sounds the same", async (t) => {
  const effect = [{ frequency: 440 }, { frequency: 660, start: 0.05 }];
  const rest = t.mock.fn(() => Promise.resolve());
  assert.deepEqual(await renderEffectGently(effect, ZZFX, rest), renderEffect(effect, ZZFX));
  assert.equal(rest.mock.callCount(), 2);
});
