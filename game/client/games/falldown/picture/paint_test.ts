import assert from "node:assert/strict";
import { test } from "node:test";
import { EFFECT_TICKS, EFFECTS, ITEMS } from "../../../../rules/falldown/items.ts";
import { FALLDOWN, SPELLDOWN } from "../../../../rules/falldown/rules.ts";
import { FIELD, nextRowOf } from "../../../../rules/falldown/state.ts";
import { itemAt, stage } from "../../../../rules/falldown/testing.ts";
import { ENGLISH } from "../../../../rules/language.ts";
import { ARROW_DOWN, ARROW_UP, LOOKS } from "./art.ts";
import { COLOUR, paletteAt } from "./bitmap.ts";
import { CAPITALS, glyphOf, LOWER_CASE, textSprite } from "./font.ts";
import { DURATIONS } from "./show.ts";
import { Film } from "./testing.ts";

/** Whether `sprite` stands anywhere in `frame`: in its own colours, or as the exact shape of `tint`. */
function shows(frame, { width, height, pixels }, tint) {
  const at = (x, y) => frame[y * FIELD + x];
  return frame.some((_, place) => {
    const [left, top] = [place % FIELD, Math.floor(place / FIELD)];
    if (!pixels.every(({ x, y, colour }) => at(left + x, top + y) === (tint ?? colour))) {
      return false;
    }
    const box = Array.from(
      { length: width * height },
      (_, i) => [i % width, Math.floor(i / width)],
    );
    const tinted = box.filter(([x, y]) => at(left + x, top + y) === tint);
    return tint === undefined || tinted.length === pixels.length;
  });
}

/** A headline's top line is lit white, so it is known by the rest. */
function headline(text) {
  const sprite = textSprite(text);
  const pixels = sprite.pixels.filter(({ y }) => y > 0).map((one) => ({ ...one, y: one.y - 1 }));
  return { ...sprite, height: sprite.height - 1, pixels };
}

const atRest = (scene) => stage(FALLDOWN, { ballX: 10, gaps: [50], ...scene });

test("a gap pops up its points, and a level its banner and a new palette", () => {
  const film = new Film(atRest({ gaps: [9] }));
  film.session.state.score = 90;
  film.runUntil("level-up");
  film.run(8);
  assert.ok(shows(film.frame(), textSprite("+10"), COLOUR.white));
  assert.ok(shows(film.frame(), textSprite("100"), COLOUR.white));
  film.run(DURATIONS.fade);
  assert.ok(shows(film.frame(), headline("level up"), COLOUR.yellow));
  assert.deepEqual(film.show.paletteAt(2), paletteAt(2));
  assert.notDeepEqual(paletteAt(2), paletteAt(1));
  film.run(DURATIONS.banner);
  assert.ok(!shows(film.frame(), textSprite("+10"), COLOUR.white));
  assert.ok(!shows(film.frame(), headline("level up"), COLOUR.yellow));
});

test("each item looks different on its row, and each trap shows its state and its time left", () => {
  const items = [
    undefined,
    ...ITEMS.map(({ kind }) => itemAt(kind, 50)),
    ...["spikes", "shutter"].flatMap((kind) => [
      itemAt(kind, 50, { wait: 30 }),
      itemAt(kind, 50, { wait: 30, armed: true }),
      itemAt(kind, 50, { wait: 10, armed: true }),
    ]),
  ];
  const frames = items.map((item) => new Film(atRest({ item })).frame().join());
  assert.equal(new Set(frames).size, items.length);
});

test("each effect shows its icon and its time left", () => {
  for (const kind of EFFECTS) {
    const [full, half] = [1, 0.5].map((share) => {
      const film = new Film(atRest());
      film.session.state.effects[kind] = EFFECT_TICKS[kind] * share;
      return film.frame();
    });
    assert.ok(shows(full, LOOKS[kind].icon), kind);
    assert.notDeepEqual(full, half, kind);
  }
});

test("every letter shows whole over its gap, and so does the word, wherever the row is", () => {
  for (const font of [CAPITALS, LOWER_CASE]) {
    [..."ñäöü", ...ENGLISH.alphabet].forEach((letter, index) => {
      const film = new Film(stage(SPELLDOWN, { ballX: 30, gaps: [[4, letter]] }), { font });
      const { state } = film.session;
      const drop = 10 + 2 * (index % 26) - nextRowOf(state).y;
      for (const thing of [state.ball, ...state.rows]) thing.y += drop;
      state.word = "jumpi";
      film.run(1);
      assert.ok(shows(film.frame(), glyphOf(letter, font), COLOUR.ink), letter);
      assert.ok(shows(film.frame(), textSprite("jumpi", font), COLOUR.ivory), `row at ${drop}`);
    });
  }
});

test("the ball leaves a trail, squashes as it lands, and bursts with a shake when lost", () => {
  const film = new Film(atRest({ gaps: [9] }));
  film.runUntil("landed");
  const { x, y } = film.session.state.ball;
  const underside = film.frame().subarray((y + 1) * FIELD + x - 1).slice(0, 4);
  assert.deepEqual([...underside], Array(4).fill(COLOUR.white));
  assert.ok(film.show.trail.length > 3);
  film.runUntil("life-lost");
  assert.ok(film.show.particles.count > 30);
  assert.notEqual(film.show.offset.x, 0);
});

test("with reduced motion nothing shakes, trails, sprays or drifts", () => {
  const film = new Film(atRest({ gaps: [9] }), { isStill: true });
  while (film.session.pace !== "over") {
    film.run(1);
    const { offset, trail, particles, depth } = film.show;
    assert.deepEqual([offset.x, offset.y, trail.length, particles.count, depth], [0, 0, 0, 0, 0]);
  }
});

test("a ghost shows beside the ball, or as an arrow when it is out of sight", () => {
  const film = new Film(atRest());
  const ghost = atRest({ ballX: 30 }).state;
  assert.notDeepEqual(film.frame(ghost), film.frame());
  assert.ok(shows(film.frame({ ...ghost, nextRow: 99 }), ARROW_DOWN, COLOUR.grey));
  assert.ok(shows(film.frame({ ...ghost, nextRow: -1 }), ARROW_UP, COLOUR.grey));
  assert.deepEqual(film.frame({ ...ghost, lives: 0 }), film.frame());
});
