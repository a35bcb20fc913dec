import assert from "node:assert/strict";
import { test } from "node:test";
import plugin from "./message_lint.ts";
import { catalogueFaults, messagesIn } from "./messages.ts";

test("messages are found in either quotes, and other calls are not", () => {
  const source = `t("A \\"b\\""); rich(\n 'No "{x}"', {}); split("c"); x.t("d")`;
  assert.deepEqual(messagesIn(source), ['A "b"', 'No "{x}"']);
});

test("a catalogue may not lack, add or bend a message", () => {
  const count = "{n, plural, one {# word} other {# words}} for <b>{name}</b>";
  const used = new Set(["Play", count]);
  const good = {
    Play: "Jouer",
    [count]: "<b>{name}</b> : {n, plural, one {# mot} other {# mots}}",
  };
  const faults = (changes) =>
    catalogueFaults(used, JSON.parse(JSON.stringify({ ...good, ...changes })));
  assert.deepEqual(faults({}), []);
  assert.deepEqual(faults({ Play: undefined, Old: "Vieux" }), [
    'lacks "Play"',
    'has no use for "Old"',
  ]);
  assert.match(faults({ [count]: "{n} mots pour <b>{nom}</b>" }).join(), /^changes the values/);
  assert.match(faults({ [count]: "{n, plural, one {# mot}" }).join(), /^breaks the syntax/);
  assert.match(faults({ [count]: "{n, number, ::percent} <b>{name}</b>" }).join(), /a skeleton/);
  // An apostrophe before a brace is ICU's escape, which French walks into.
  assert.match(faults({ [count]: "{n} mots <b>de</b> l'{name}" }).join(), /^changes the values/);
});

test("the lint rule finds text that passes the library by", () => {
  const count = (source) => Deno.lint.runPlugin(plugin, "game/client/app/a.tsx", source).length;
  for (
    const source of [
      "() => <p>Play</p>",
      '() => <p title="Play" />',
      '() => <p>{x ? t("Play") : `Stop ${y}`}</p>',
      '() => toast("Saved")',
      "() => t(text)",
      'const NAME = t("Play")',
    ]
  ) assert.equal(count(source), 1, source);
  assert.equal(count('() => <p class="hint" title={t("Play")}>Letter Rain: {x}{" "}%</p>'), 0);
});
