import { tempFolder } from "../../test/folder.ts";
import type { Case, Figures, Goal, Suite } from "../suite.ts";
import { Cluster } from "./cluster.ts";
import { teach } from "./lesson.ts";

const ROOMS = 10;
const CLASS = 40;

/** In the middle of the round. */
const KILL_AFTER_MS = 55_000;

/** The lesson's clocks and timers, in every process, run this many times too fast. */
const LESSON_SPEED = 8;

type Rows = Readonly<Record<string, Figures>>;

/** Ten rooms play a round at once, in real time, and one of the two servers is killed. */
async function school(): Promise<Rows> {
  using folder = tempFolder();
  await using cluster = await Cluster.start(`${folder.path}/kv`);
  const { clock, counts } = cluster;
  const [lessons] = await Promise.all([
    Promise.all(Array.from({ length: ROOMS }, () => teach(cluster, CLASS, 1))),
    clock.until(clock.now() + KILL_AFTER_MS).then(() => cluster.killAndRestart()),
  ]);
  const delays = lessons.flatMap(({ delays }) => delays).sort((a, b) => a - b);
  return {
    results: { "Server": lessons.reduce((sum, { kept }) => sum + kept, 0), "All": ROOMS * CLASS },
    throttled: { "Server": counts.throttled, "All": counts.requests },
    delay: { "Server": delays[Math.floor(0.95 * delays.length)] ?? NaN, "Allowed": 2000 },
  };
}

async function lesson(): Promise<Rows> {
  using folder = tempFolder();
  await using cluster = await Cluster.start(`${folder.path}/kv`, LESSON_SPEED);
  // The processes warm up first, as a server that is in use has.
  await teach(cluster, 30, 1);
  const asked = cluster.counts.requests;
  let delays: number[] = [];
  const { reads, readUnits, writeUnits, cpuMs } = await cluster.usedBy(
    async () => ({ delays } = await teach(cluster, 30, 10)),
  );
  return {
    words: { "Server": delays.length },
    pupils: { "Server": Math.round(30 * 10 * 60_000 / cpuMs) },
    keys: { "Server": reads },
    reads: { "Server": readUnits, "Allowed": 4000 },
    writes: { "Server": writeUnits, "Allowed": 4000 },
    requests: { "Server": cluster.counts.requests - asked, "Allowed": 10_000 },
  };
}

/** Several rows of the table from one run of `scenario`. */
export function rowsOf(
  scenario: () => Promise<Rows>,
  rows: Record<string, Omit<Case, "run">>,
): Case[] {
  let running: Promise<Rows> | undefined;
  return Object.entries(rows).map(([key, row]) => ({
    ...row,
    run: async () => (await (running ??= scenario()))[key] ?? {},
  }));
}

const WITHIN: Goal = { of: "Server", to: "Allowed", bound: "at most", must: 1, aim: 1 };

/** On loopback, with two server processes on one file, and every page behind one address. */
export const roomsSuite: Suite = {
  name: "rooms",
  cases: [
    ...rowsOf(school, {
      results: {
        name: "Ten rooms of 40: kept through a kill",
        unit: "results",
        goal: { ...WITHIN, to: "All", bound: "at least" },
      },
      throttled: {
        name: "Ten rooms of 40: throttled",
        unit: "requests",
        goal: { ...WITHIN, to: "All", must: 0, aim: 0 },
      },
      delay: { name: "Ten rooms of 40: word to host, 95th percentile", unit: "ms", goal: WITHIN },
    }),
    ...rowsOf(lesson, {
      words: { name: "Ten minutes for 30: played", unit: "words" },
      pupils: { name: "Ten minutes for 30: one core would hold", unit: "pupils" },
      keys: { name: "Ten minutes for 30: read", unit: "keys" },
      reads: { name: "Ten minutes for 30: reads", unit: "units", goal: WITHIN },
      writes: { name: "Ten minutes for 30: writes", unit: "units", goal: WITHIN },
      requests: { name: "Ten minutes for 30: asked", unit: "requests", goal: WITHIN },
    }),
  ],
};
