import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH } from "../../../../rules/language.ts";
import { LOOKS } from "./art.ts";
import { CAPITALS, glyphOf, LOWER_CASE, tailSprite, textSprite } from "./font.ts";

/** The pairs of `sprites` whose shapes differ in fewer than `least` pixels. */
function lookalikes(sprites, least) {
  const shapes = sprites.map(([name, { pixels }]) => ({
    name,
    shape: new Set(pixels.map(({ x, y }) => `${x},${y}`)),
  }));
  return shapes.flatMap((one, index) =>
    shapes.slice(index + 1)
      .filter((other) => one.shape.symmetricDifference(other.shape).size < least)
      .map((other) => `${one.name} ${other.name}`)
  );
}

test("no two letters differ by just a pixel, in either case", () => {
  for (const font of [CAPITALS, LOWER_CASE]) {
    assert.deepEqual(
      lookalikes([...`${ENGLISH.alphabet}ñäöü`].map((mark) => [mark, glyphOf(mark, font)]), 2),
      [],
    );
  }
});

test("every item is told from the others by its shape alone", () => {
  assert.deepEqual(
    lookalikes(Object.entries(LOOKS).map(([kind, { icon }]) => [kind, icon]), 4),
    [],
  );
});

test("a word too long for the field shows its end", () => {
  assert.deepEqual(tailSprite("misunderstands", 62, CAPITALS), textSprite("sunderstands"));
});

test("an accent stands clear above its letter, and the line grows to hold it", () => {
  const rowsOf = ({ pixels }) => [...new Set(pixels.map(({ y }) => y))].sort();
  assert.deepEqual(rowsOf(textSprite("año")), [0, 2, 3, 4, 5, 6]);
  assert.deepEqual([textSprite("año").height, textSprite("ano").height], [7, 5]);
  assert.deepEqual(rowsOf(textSprite("ö", LOWER_CASE)), [0, 2, 3, 4, 5]);
});

test("a mark that the font lacks is named", () => {
  assert.throws(() => textSprite("%"), /no "%"/);
});
