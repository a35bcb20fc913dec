import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "../../../rules/language.ts";
import { STORM } from "../../../rules/rain/rules.ts";
import { startSession } from "../../../rules/testing.ts";
import { wordSpot } from "../../stage/tiles.ts";
import { layOutSky, tileAt } from "./layout.ts";
import { oneWordSetup } from "./lesson.tsx";

const BOXES = [[300, 280], [370, 500], [380, 200], [1260, 480], [3800, 1500]]
  .map(([width, height]) => ({ x: 10, y: 100, width, height }));

/** Batches in a row, each crowded into the leftmost columns. */
function roundOf(sizes, fallTicks = 300, storm = undefined) {
  const drops = sizes
    .flatMap((size, batch) =>
      Array.from({ length: size }, (_, column) => ({ column, bornAt: batch * 48 }))
    )
    .map((drop, id) => ({ ...drop, id, letter: "a" }));
  return { plan: { fallTicks, storm }, sky: { drops } };
}

test("tiles stay on the screen and never overlap, whatever the batches and the screen", () => {
  for (const box of BOXES) {
    for (let size = 1; size <= 15; size++) {
      for (const [fallTicks, storm] of [[240], [300], [450], [300, { slackTicks: 180 }]]) {
        const round = roundOf([size, 3, size, size], fallTicks, storm);
        const layout = layOutSky(box, round);
        const spots = round.sky.drops.map((drop) => layout.spot(drop, 150));
        for (const [index, a] of spots.entries()) {
          assert.ok(
            a.x - a.size / 2 >= box.x - 0.01 && a.x + a.size / 2 <= box.x + box.width + 0.01,
          );
          for (const b of spots.slice(index + 1)) {
            const apart = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
            assert.ok(apart >= (a.size + b.size) / 2 - 0.01, `${size} in ${box.width}`);
          }
        }
      }
    }
  }
});

test("a storm's tiles are 32 pixels or more on a small phone on its side", () => {
  const round = roundOf([3, 4, 3], 300, { slackTicks: 180 });
  const layout = layOutSky({ x: 94, y: 70, width: 380, height: 230 }, round);
  for (const drop of round.sky.drops) assert.ok(layout.spot(drop, 100).size >= 32);
});

test("a tap takes the nearest tile within 44 pixels, however small the tiles", () => {
  const round = roundOf([1, 1]);
  const layout = layOutSky(BOXES[2], round);
  const { drops } = round.sky;
  const { x, y } = layout.spot(drops[0], 100);
  assert.ok(layout.tileSize < 44);
  assert.equal(tileAt(layout, drops, 100, { x: x + 40, y: y + 5 }), drops[0]);
  assert.equal(tileAt(layout, drops, 100, { x, y: y - layout.tileSize }), drops[1]);
  assert.equal(tileAt(layout, drops, 100, { x: x + 50, y }), undefined);
});

test("a word of fifteen letters fits its tray", () => {
  const tray = { x: 10, y: 0, width: 300, height: 48 };
  const [first, last] = [wordSpot(tray, 0, 15), wordSpot(tray, 14, 15)];
  assert.ok(first.x - first.size / 2 >= 10 && last.x + last.size / 2 <= 310);
});

test("a lesson's word reads from left to right, even where a storm falls in two lanes", () => {
  const { rules } = oneWordSetup(STORM, "storm", ENGLISH);
  const { round } = startSession(rules, 0, { difficulty: "easy" }).state;
  for (const box of BOXES) {
    const layout = layOutSky(box, round);
    const places = round.sky.drops.map((drop) => layout.spot(drop, 240).x);
    assert.ok(places.slice(1).every((x, index) => x - places[index] > layout.tileSize));
  }
});
