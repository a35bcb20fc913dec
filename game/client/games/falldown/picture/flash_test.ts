/** Counts flashes, by the thresholds of WCAG 2.2, in play at top speed. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { createFalldownPlayer } from "../../../../players/falldown/player.ts";
import { MODELS } from "../../../../players/models.ts";
import { LEVEL_POINTS, topLevel } from "../../../../rules/falldown/curve.ts";
import { FALLDOWN, SPELLDOWN } from "../../../../rules/falldown/rules.ts";
import { FIELD } from "../../../../rules/falldown/state.ts";
import { createRandom } from "../../../../rules/random.ts";
import { TICKS_PER_SECOND } from "../../../../rules/rules.ts";
import { startSession } from "../../../../rules/testing.ts";
import { Film } from "./testing.ts";

/** A flash is a pair of opposite changes, each of at least this much relative luminance. */
const CHANGE = 0.1;
/**
 * WCAG lets an area flash if it is under a quarter of 341×256 pixels. Where the picture fills a
 * screen 768 high, that is a patch of this many of its own pixels each way.
 */
const PATCH = 12;
const STARTS = Array.from({ length: (FIELD - PATCH) / 4 + 1 }, (_, index) => 4 * index);

const LINEAR = Array.from({ length: 256 }, (_, byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
const luminance = (rgb) =>
  0.2126 * LINEAR[rgb >> 16] + 0.7152 * LINEAR[rgb >> 8 & 255] + 0.0722 * LINEAR[rgb & 255];

/** The mean luminance of each of many overlapping patches. */
function patchesOf(colours) {
  const lights = colours.map(luminance);
  return STARTS.flatMap((top) =>
    STARTS.map((left) => {
      let sum = 0;
      for (let y = top; y < top + PATCH; y++) {
        for (let x = left; x < left + PATCH; x++) sum += lights[y * FIELD + x];
      }
      return sum / PATCH ** 2;
    })
  );
}

/** The most flashes in any one second of `lights`, which has a luminance for each tick. */
function flashesIn(lights) {
  const changes = [];
  let [peak, way] = [lights[0], 0];
  lights.forEach((light, tick) => {
    const change = light - peak;
    if (change * way > 0) peak = light;
    else if (Math.abs(change) >= CHANGE) {
      [peak, way] = [light, Math.sign(change)];
      changes.push(tick);
    }
  });
  const inSecondFrom = (start) => changes.filter((t) => t >= start && t < start + TICKS_PER_SECOND);
  return Math.max(0, ...changes.map((start) => inSecondFrom(start).length / 2));
}

function mostFlashes(frames) {
  const patches = Array.from(frames, patchesOf);
  return Math.max(...patches[0].map((_, index) => flashesIn(patches.map((all) => all[index]))));
}

function* atTopSpeed(rules, seed, model, eachTick = () => {}) {
  const film = new Film(startSession(rules, seed, { difficulty: "hard" }));
  const { state } = film.session;
  state.level = topLevel(rules.game, "hard") + seed;
  state.score = (state.level - 1) * LEVEL_POINTS;
  const player = createFalldownPlayer(model, createRandom(seed));
  while (film.session.pace !== "over" && film.session.ticks < 15 * TICKS_PER_SECOND) {
    eachTick(state);
    film.run(1, player);
    yield film.colours();
  }
}

test("the count finds a small strobe, at its rate", () => {
  const strobe = (hertz) =>
    Array.from({ length: 90 }, (_, tick) => {
      const isLit = Math.floor(tick * 2 * hertz / TICKS_PER_SECOND) % 2;
      return Array(FIELD * FIELD).fill(0).fill(isLit * 0xffffff, 30 * FIELD, 32 * FIELD);
    });
  assert.deepEqual([mostFlashes(strobe(3)), mostFlashes(strobe(4))], [3, 4]);
});

for (const rules of [FALLDOWN, SPELLDOWN]) {
  test(`${rules.game} flashes no more than three times a second`, () => {
    const plays = {
      "quick play": atTopSpeed(rules, 1, MODELS.expert),
      "lost lives": atTopSpeed(rules, 2, MODELS.child),
      "an endless rush": atTopSpeed(rules, 3, MODELS.expert, ({ effects }) => effects.rush = 9),
    };
    for (const [name, frames] of Object.entries(plays)) {
      const flashes = mostFlashes(frames);
      assert.ok(flashes <= 3, `${flashes} flashes a second in ${name}`);
    }
  });
}
