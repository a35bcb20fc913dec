import assert from "node:assert/strict";
import toneMidi from "@tonejs/midi";
import { MIDI_FILE } from "../../../../scripts/build/music.ts";
import { fromRoot } from "../../../../scripts/paths.ts";
import { openAudioPage } from "../../../../scripts/test/audio_page.ts";
import { browserTest } from "../../../../scripts/test/browser.ts";
import { CHIP_TUNE, speedAt } from "./chip_tune.ts";
import { EFFECTS } from "./effects.ts";
import { hertz } from "./pitch.ts";
import { LEAD_IN } from "./track.ts";

const RATE = 24_000;
/** The limiter looks this far ahead, and so delays all sound by as much. */
const LIMITER_DELAY = 0.006;

/** Renders a take offline, and gives its two channels. */
async function render({ page }, take) {
  const text = await page.evaluate(
    async (take) => (await import("./test_page.js")).render(take),
    { sampleRate: RATE, ...take },
  );
  const floats = new Float32Array(Uint8Array.fromBase64(text).buffer);
  return [floats.subarray(0, floats.length / 2), floats.subarray(floats.length / 2)];
}

/** How strongly a key's pitch sounds in a stretch of time: one bin of a windowed Fourier transform. */
function strength(channels, key, from, seconds) {
  const turn = 2 * Math.PI * hertz(key) / RATE;
  const length = Math.round(seconds * RATE);
  return Math.hypot(...channels.flatMap((samples) => {
    let [real, imaginary] = [0, 0];
    for (let i = 0; i < length; i++) {
      const sample = (samples[Math.round(from * RATE) + i] ?? 0) * Math.sin(Math.PI * i / length);
      real += sample * Math.cos(turn * i) / length;
      imaginary += sample * Math.sin(turn * i) / length;
    }
    return [real, imaginary];
  }));
}

function assertPitch(sound, key, from, seconds) {
  const [below, at, above] = [-1, 0, 1].map((off) => strength(sound, key + off, from, seconds));
  assert.ok(
    at > 0.001 && at > below && at > above,
    `key ${key} at ${from} s: ${[below, at, above]}`,
  );
}

/** The energy of the signal's slope, which jumps as a hammer lands. */
function edge([samples], from, seconds) {
  return samples.subarray(Math.max(0, from * RATE), (from + seconds) * RATE)
    .reduce((sum, sample, i, all) => sum + (sample - (all[i - 1] ?? sample)) ** 2, 0);
}

const decibels = (ratio) => 20 * Math.log10(ratio);
const peak = (sound) =>
  Math.max(...sound.map((samples) => samples.reduce((a, b) => Math.max(a, Math.abs(b)), 0)));
const loudness = ([samples], from = 0, to = Infinity) => {
  const part = samples.subarray(from * RATE, to * RATE);
  return decibels(Math.sqrt(part.reduce((sum, s) => sum + s * s, 0) / part.length));
};

browserTest("The piano plays the MIDI file's notes at their pitches and times", async (browser) => {
  await using page = await openAudioPage(browser);
  const sound = await render(page, { track: "piano", seconds: 25 });
  const { tracks } = new toneMidi.Midi(Deno.readFileSync(fromRoot(MIDI_FILE)));
  const notes = tracks.flatMap((track) => track.notes).filter((note) => note.time < 24);
  const shift = LEAD_IN + LIMITER_DELAY - Math.min(...notes.map((note) => note.time));

  assert.ok(notes.length > 40);
  for (const note of notes) {
    const due = note.time + shift;
    assertPitch(sound, note.midi, due, 0.25);
    const offsets = Array.from({ length: 61 }, (_, i) => (i - 30) * 0.005);
    const jumps = offsets.map((at) =>
      edge(sound, due + at, 0.03) - edge(sound, due + at - 0.03, 0.03)
    );
    const late = offsets[jumps.indexOf(Math.max(...jumps))];
    assert.ok(Math.abs(late) <= 0.02, `${note.name} at ${note.time} s is ${late} s late`);
  }
  assert.deepEqual(page.complaints, []);
});

browserTest("The chip plays its melody, and quicker on a later level", async (browser) => {
  await using page = await openAudioPage(browser);
  for (const level of [1, 15]) {
    const sound = await render(page, { track: "chip", level, seconds: 8 });
    const speed = speedAt(level);
    const melody = CHIP_TUNE.notes.filter((note) => note.instrument === "lead").slice(0, 24);
    for (const { key, start, duration } of melody) {
      assertPitch(sound, key, start / speed + LEAD_IN + LIMITER_DELAY, duration / speed);
    }
  }
});

browserTest(
  "The mix is balanced, and does not clip under every effect at once",
  async (browser) => {
    await using page = await openAudioPage(browser);
    const piano = loudness(await render(page, { track: "piano", seconds: 20 }));
    const chip = loudness(await render(page, { track: "chip", seconds: 8 }));
    // These are the piano's softest bars.
    assert.ok(chip > piano && chip < piano + 8, `piano ${piano} dB, chip ${chip} dB`);

    const cues = [{ time: 1, name: "scored" }, { time: 2, name: "splash" }];
    const effects = await render(page, { seconds: 3, cues });
    const [scored, splash] = [loudness(effects, 1, 1.3), loudness(effects, 2, 2.1)];
    assert.ok(scored > chip && scored < chip + 8, `scored ${scored} dB, chip ${chip} dB`);
    assert.ok(splash > -50 && splash < piano - 6, `splash ${splash} dB, piano ${piano} dB`);

    const storm = [0, 12, 7].flatMap((semitones) =>
      Object.keys(EFFECTS).map((name) => ({ time: 1, name, semitones }))
    );
    const top = peak(await render(page, { track: "chip", seconds: 3, cues: storm }));
    assert.ok(top > 0.4 && top < 0.9, `peak ${top}`);
    const muted = { music: 1, effects: 1, muted: true };
    assert.equal(
      peak(await render(page, { track: "chip", seconds: 2, cues: storm, volumes: muted })),
      0,
    );
  },
);
