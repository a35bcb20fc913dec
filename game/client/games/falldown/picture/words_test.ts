import assert from "node:assert/strict";
import { test } from "node:test";
import { FIELD } from "../../../../rules/falldown/state.ts";
import { setCatalogue } from "../../../platform/messages.ts";
import { INTERFACE_LANGUAGES } from "../../../platform/translation/interface_language.ts";
import { textSprite } from "./font.ts";
import { itemWord, itemWords, PICTURE_WORDS } from "./words.ts";

test("in every language, the picture's words fit it with their outlines", async () => {
  for (const { locale, load } of Object.values(INTERFACE_LANGUAGES)) {
    setCatalogue(locale, (await load()).default);
    const { go, gameOver, ...others } = PICTURE_WORDS;
    const small = [
      ...Object.values(others).map((word) => word()),
      ...Object.keys(itemWords()).map(itemWord),
    ];
    const fits = (word, scale) => word !== "" && textSprite(word).width * scale + 2 <= FIELD;
    assert.deepEqual(small.filter((word) => !fits(word, 1)), [], locale);
    assert.deepEqual([go(), ...gameOver()].filter((word) => !fits(word, 2)), [], locale);
  }
});
