/** What the commonest requests cost the server, each beside the least that such a request can. */
import { DAY_MS } from "../../../game/formats/api/calendar.ts";
import { bareReplay } from "../../../game/formats/api/room_runs.ts";
import { PACE } from "../../../game/formats/api/rooms.ts";
import { MODELS, playOut } from "../../../game/players/models.ts";
import { rainPlayer } from "../../../game/players/rain/model_player.ts";
import type { Listen } from "../../../game/rules/listen/state.ts";
import type { Rain } from "../../../game/rules/rain/state.ts";
import { createRandom } from "../../../game/rules/random.ts";
import type { Session } from "../../../game/rules/session.ts";
import { edition } from "../../../game/rules/testing.ts";
import {
  answerWords,
  listOf,
  openClass,
  setRound,
} from "../../../game/server/rooms/class/testing.ts";
import { accepted, joinRoom, type Member, openRoom } from "../../../game/server/rooms/testing.ts";
import { tempFolder } from "../../test/folder.ts";
import { openSite } from "../server/site.ts";
import type { Case, Figures, Suite } from "../suite.ts";
import { medians } from "../timing.ts";
import { Cluster } from "./cluster.ts";
import { rowsOf } from "./suite.ts";

const PUPILS = 30;

/** The first of these warms the server up, and is not counted. */
const REPEATS = 4;

async function repeat(times: number, work: (time: number) => Promise<unknown>): Promise<void> {
  for (let time = 0; time < times; time++) await work(time);
}

/** The processor time of each piece of work. They take turns, so a busy spell falls on both. */
async function cpuOf(
  cluster: Cluster,
  prepare: () => Promise<Record<string, () => Promise<void>>>,
): Promise<Figures> {
  const figures: Record<string, number> = {};
  await repeat(REPEATS, async (time) => {
    for (const [name, work] of Object.entries(await prepare())) {
      const { cpuMs } = await cluster.usedBy(work);
      if (time > 0) figures[name] = (figures[name] ?? 0) + cpuMs / (REPEATS - 1);
    }
  });
  return figures;
}

/** Every report of a class's round of Rain, in the order of play. */
async function reportsOfRound(
  cluster: Cluster,
): Promise<{ pupil: Member; ticks: number; body: object }[]> {
  const host = await openRoom(cluster.nextUrl(), { minutes: 3 });
  const pupils: Member[] = [];
  await repeat(
    PUPILS,
    async (index) => pupils.push(await joinRoom(cluster.nextUrl(), host.code, `Pupil ${index}`)),
  );
  await host.post("/start", { round: 1 });
  await cluster.pass(200_000);
  const reports = [];
  for (const [luck, pupil] of pupils.entries()) {
    // The room was asked for Rain.
    const session = await pupil.session(1) as Session<Rain>;
    const player = rainPlayer(MODELS.casual, createRandom(luck));
    for (let sent = 0; session.pace !== "over";) {
      const { pace, ticks, outcome: { score }, recording } = playOut(session, player, 60);
      if (score === sent && pace !== "over") continue;
      reports.push({ pupil, ticks, body: { version: 1, round: 1, replay: bareReplay(recording) } });
      sent = score;
    }
  }
  return reports.sort((a, b) => a.ticks - b.ticks);
}

const posts: Case = {
  name: "A class's posts in three minutes of Rain",
  unit: "ms of CPU",
  goal: { of: "Least", to: "Server", bound: "at least", must: 0.25, aim: 0.5 },
  async run() {
    using folder = tempFolder();
    await using cluster = await Cluster.start(`${folder.path}/kv`, 1, 1);
    return await cpuOf(cluster, async () => {
      const reports = await reportsOfRound(cluster);
      const postTo = (pathFor: (pupil: Member) => string) => async (): Promise<void> => {
        for (const { pupil, body } of reports) {
          accepted(await pupil.client.post(pathFor(pupil), body));
        }
      };
      return {
        "Server": postTo(({ code }) => `rooms/${code}/runs`),
        "Least": postTo(() => "../bare"),
      };
    });
  },
};

const page: Case = {
  name: "The page, 500 times",
  unit: "ms of CPU",
  goal: { of: "Least", to: "Server", bound: "at least", must: 0.9, aim: 1 },
  async run() {
    using folder = tempFolder();
    await using cluster = await Cluster.start(`${folder.path}/kv`, 1, 1);
    const get = async (path: string): Promise<string> =>
      await (await fetch(`${cluster.nextUrl()}/${path}`)).text();
    const [asset = ""] = /assets\/[\w.-]+\.js/.exec(await get("")) ?? [];
    const often = (path: string) => (): Promise<void> => repeat(500, () => get(path));
    return await cpuOf(
      cluster,
      () => Promise.resolve({ "Server": often(""), "Least": often(asset) }),
    );
  },
};

const ROSTER = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index}/${"ABC"[index % 3]}`);

function weeksList(week: number): ReturnType<typeof listOf> {
  const words = edition.words.tier("children").words().filter(({ length }) => length === 7);
  return listOf(`Week ${week}`, ...words.slice(week * 10, (week + 1) * 10));
}

/** One try with two slips, reported after every `answers` answers. */
async function sit(pupil: Member, round: number, attempt: number, answers: number): Promise<void> {
  // A class's rounds are Listen and spell.
  const session = await pupil.session(round, { attempt }) as Session<Listen>;
  const wrong = Object.fromEntries(
    session.state.entries.slice(0, 2).map(({ text }) => [text, `${text}e`]),
  );
  while (session.pace !== "over") {
    accepted(await pupil.send(round, answerWords(session, answers, wrong), { attempt }));
  }
}

const grid: Case = {
  name: "A year's grid: 30 pupils, 78 rounds",
  unit: "ms",
  goal: { of: "Server", to: "Least", bound: "at most", must: 5, aim: 2 },
  async run() {
    using folder = tempFolder();
    await using site = await openSite(folder);
    const [teacher, ...pupils] = await openClass(site.url, ...ROSTER);
    if (!teacher) throw new Error("The class has no teacher.");
    let round = 0;
    await repeat(78, async (index) => {
      round = await setRound(teacher, weeksList(index >> 1), site.services.now());
      for (const pupil of pupils) await sit(pupil, round, 1, Infinity);
    });
    const [year = NaN, week = NaN] = await medians(
      51,
      () => teacher.get("/class"),
      () => teacher.get(`/results?round=${round}`),
    );
    return { "Server": year, "Least": week };
  },
};

/** Each week, in three groups: two visits from home with a practice each, and a dictated test. */
async function month(): Promise<Record<string, Figures>> {
  let requests = 0;
  await using site = await openSite(undefined, "", { intercept: () => void requests++ });
  const { now, store } = site.services;
  const [teacher, ...pupils] = await openClass(site.url, ...ROSTER);
  if (!teacher) throw new Error("The class has no teacher.");
  async function arrive(pupil: Member, id: number): Promise<void> {
    site.pass(PACE.classReportMs);
    for (const path of ["", "/class", `/pupils/${id}?rounds=8`]) await pupil.get(path);
  }
  /** Everyone's page asks for news, as often as it may, for this long. */
  async function poll(minutes: number, members: readonly Member[]): Promise<void> {
    await repeat(minutes * 60, async (second) => {
      site.pass(1000);
      for (const member of second % 15 === 0 ? members : members.slice(0, 1)) await member.get();
    });
  }
  await repeat(4, async (week) => {
    const set = (more: object) =>
      Promise.all(
        ["A", "B", "C"].map((group) =>
          setRound(teacher, weeksList(week), now(), { group, ...more })
        ),
      );
    const practices = await set({});
    const tests = await set({ activity: "test", open: undefined, dictated: true });
    for (const attempt of [1, 2]) {
      for (const [index, pupil] of pupils.entries()) {
        await arrive(pupil, index + 1);
        await sit(pupil, practices[index % 3] ?? 0, attempt, 3);
      }
    }
    for (const [index, pupil] of pupils.entries()) await arrive(pupil, index + 1);
    for (const test of tests) await teacher.post(`/rounds/${test}/start`);
    await poll(15, [teacher, ...pupils]);
    for (const [index, pupil] of pupils.entries()) {
      await sit(pupil, tests[index % 3] ?? 0, 1, 2);
      await teacher.get("/class");
    }
    for (const round of [...practices, ...tests]) await teacher.get(`/results?round=${round}`);
    site.pass(6 * DAY_MS);
  });
  // A twentieth of Deploy's free month.
  return {
    reads: { "Server": store.usage.readUnits, "Allowed": 50_000 },
    writes: { "Server": store.usage.writeUnits, "Allowed": 25_000 },
    requests: { "Server": requests, "Allowed": 50_000 },
  };
}

const FITS = { of: "Server", to: "Allowed", bound: "at most", must: 1, aim: 1 } as const;

export const costsSuite: Suite = {
  name: "costs",
  legend: { "Least": "A bare KV write of each post; a compressed script; one week's results" },
  cases: [
    posts,
    page,
    grid,
    ...rowsOf(month, {
      reads: { name: "A class's month: reads", unit: "units", goal: FITS },
      writes: { name: "A class's month: writes", unit: "units", goal: FITS },
      requests: { name: "A class's month: asked", unit: "requests", goal: FITS },
    }),
  ],
};
