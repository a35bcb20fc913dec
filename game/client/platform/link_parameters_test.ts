import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../../scripts/paths.ts";
import { linkParameters } from "./link_parameters.ts";

const read = (link) => Object.fromEntries(linkParameters(new URL(link, "https://example.org")));

const ENDINGS = [
  ..."!.,;:?)]>\"'*_…»”。/`",
  ").",
  ").Then",
  "?!",
  "**",
  " ",
  "%20",
  "\u200b",
  "%0D%0A",
];

test("whatever ends the sentence is no part of the link", () => {
  for (const ending of ENDINGS) {
    assert.deepEqual(read(`?game=hand&seed=42${ending}`), { game: "hand", seed: "42" }, ending);
    assert.deepEqual(read(`?letters=año${ending}`), { letters: "año" }, ending);
    assert.deepEqual(read(`#duel=AB-CD${ending}`), { duel: "AB-CD" }, ending);
  }
});

test("a link that was escaped again, wrapped or tracked reads like a clean one", () => {
  const links = [
    "?game=hand&amp;seed=42",
    "?game=hand&amp;amp;seed=42",
    "?game=hand&amp%3Bseed=42",
    "?game%3Dhand%26seed%3D42",
    "?game%253Dhand%2526seed%253D42",
    "?Game=hand&SEED=42",
    "?game=ha%0D%0And&seed=4%C2%AD2",
    "?game=hand&seed=42?utm_source=mail",
    "?fbclid=x#game=hand&seed=42?si=y",
  ];
  for (const link of links) {
    const { game, seed } = read(link);
    assert.deepEqual([game, seed], ["hand", "42"], link);
  }
});

test("a replay keeps its last characters, and a real mistake stays to be named", () => {
  const run = readFileSync(fromRoot("game/formats/samples/hand.link"), "utf8").trim().split("=")[1];
  for (const ending of ["", "_", "-"]) assert.equal(read(`#run=${run}${ending}`).run, run + ending);
  assert.deepEqual(read("?seed=4.5&letters=a?c&size=-1"), {
    seed: "4.5",
    letters: "a?c",
    size: "-1",
  });
});
