import assert from "node:assert/strict";
import { test } from "node:test";
import { writeSections } from "../markdown.ts";
import { tempFolder } from "../test/folder.ts";
import { formatResults, svgChart } from "./report.ts";
import { judge, runCase } from "./suite.ts";
import { race } from "./timing.ts";

const QUICKER = { of: "Peer", to: "Ours", bound: "at least", must: 2, aim: 3 };
const SMALLER = { of: "Ours", to: "Peer", bound: "at most", must: 0.5, aim: 0.25 };

test("a goal is judged by the ratio of two figures, bounds included", () => {
  const verdicts = (goal) => [19, 20, 30, 40].map((Peer) => judge(goal, { Ours: 10, Peer }).met);
  assert.deepEqual(verdicts(QUICKER), ["neither", "must", "aim", "aim"]);
  assert.deepEqual(verdicts(SMALLER), ["neither", "must", "must", "aim"]);
  assert.equal(judge(QUICKER, { Ours: 10 }).met, "neither");
});

async function tableOf(figures, legend) {
  const run = (_, note) => (note("Slow is missing."), figures);
  const results = [await runCase({ name: "Ask", unit: "ns", goal: QUICKER, run }, {})];
  return [formatResults(results, legend).replace(/ +/g, " "), svgChart(results)];
}

test("the table and the chart show every figure, and the table the verdict", async () => {
  const [table, chart] = await tableOf({ Ours: 1.234, Peer: 2500, Other: 7 });
  assert.match(table, /\| Ask \(ns\) \| 1.23 \| 2,500 \| 7 \|/);
  assert.match(table, /\| Ask \| Peer \/ Ours \| 2,026 \| ≥2\/≥3 \| aim \|/);
  assert.match(chart, /Ask \(ns\).*Ours.*1\.23.*Peer.*› 2,500/s);
});

test("pairs share one table, with the legend of those that ran and the notes", async () => {
  const [table] = await tableOf({ Ours: 2, Peer: 5 }, { Peer: "a peer.", Slow: "another." });
  assert.match(table, /\| Ask \(ns\) \| 2 \| 5 \| 2.5 \| ≥2\/≥3 \| must \|/);
  assert.ok(table.endsWith("|\n\n- **Peer**: a peer.\n- Slow is missing."));
});

test("only a suite's own section of the docs is rewritten", () => {
  const page = (content) => `top\n<!-- bench: a -->${content}<!-- bench: a -->\nend`;
  using folder = tempFolder();
  const path = `${folder.path}/page.md`;
  const write = (...ids) => writeSections(path, "bench", ids.map((id) => ({ id, text: "new" })));
  Deno.writeTextFileSync(path, page("\nold\n"));
  assert.throws(() => write("a", "b"), /<!-- bench: b -->/);
  assert.equal(Deno.readTextFileSync(path), page("\nold\n"));
  write("a");
  assert.equal(Deno.readTextFileSync(path), page("\n\nnew\n\n"));
});

test("runners take turns, each run has its own input, and a promise is waited for", async () => {
  const log = [];
  let inputs = 0;
  const later = (input) => new Promise((done) => setTimeout(() => done(log.push(["b", input]))));
  await race({ a: (input) => log.push(["a", input]), b: later }, 1, () => inputs++);
  assert.match(log.map(([name]) => name).join(""), /^(a+b+){3}/);
  assert.deepEqual(log.map(([, input]) => input), [...Array(inputs).keys()]);
});
