import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../formats/api/calendar.ts";
import { duelSetup, newestVersions } from "../../formats/api/duel_plays.ts";
import { editionOf, Session } from "../../rules/session.ts";
import { digest } from "../secrets.ts";
import { newPlayer, testServer } from "../testing.ts";
import { planMatch, playSide, sitDown } from "./testing.ts";

const send = (player, { path }, plays, match = 1) => player.post(`${path}/plays`, { match, plays });
const look = async (player, { path }) => (await player.get(path)).body;

/** Lets time pass while `player` stays in touch, as the page does. */
async function waitAs(server, player, table, seconds) {
  for (let left = seconds; left > 0; left -= 10) {
    server.pass(Math.min(left, 10) * 1000);
    await look(player, table);
  }
  return look(player, table);
}

test("the host gets no letters until a guest joins, and a third visitor is turned away", async () => {
  await using server = await testServer();
  const [host, guest, third] = [1, 2, 3].map(() => newPlayer(server.url));
  const made = await host.post("duels", { name: "Ann", difficulty: "easy", hands: 2 });
  const { code, dealing, rival } = made.body;
  assert.deepEqual([made.status, dealing, rival], [201, null, null]);
  assert.equal((await send(host, { path: `duels/${code}` }, ["."])).body.error, "out-of-step");

  const path = `duels/${code.toLowerCase()}`;
  const terms = { difficulty: "easy", hands: 2, family: false };
  const invitation = (await server.api.get(`${path}/invitation`)).body;
  assert.deepEqual(invitation, { version: 1, code, terms, host: "Ann" });
  const news = host.get(`${path}?after=${made.body.revision}`);
  const joined = (await guest.post(`${path}/join`, { name: "Bob", family: true })).body;
  const { body } = await news;
  assert.deepEqual([body.rival.name, body.terms.family], ["Bob", true]);
  assert.deepEqual(body.dealing, joined.dealing);

  const seated = (await guest.get(path)).body;
  assert.deepEqual((await guest.post(`${path}/join`, { name: "Bob" })).body, seated);
  assert.equal((await third.post(`${path}/join`, { name: "Cat" })).body.error, "duel-full");
  assert.equal((await third.get(`${path}/invitation`)).body.error, "duel-full");
});

test("a guest whose name looks like the host's is told apart", async () => {
  await using server = await testServer();
  const { code } = (await newPlayer(server.url).post("duels", { name: "Sam" })).body;
  const { body } = await newPlayer(server.url).post(`duels/${code}/join`, { name: "S\u0430m" });
  assert.deepEqual([body.rival.name, body.you.name], ["Sam", "S\u0430m (2)"]);
});

test("of several who join at once, one gets the seat", async () => {
  await using server = await testServer();
  const { code } = (await newPlayer(server.url).post("duels", { name: "Ann" })).body;
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => newPlayer(server.url).post(`duels/${code}/join`, { name: "Bob" })),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409, 409]);
});

test("a rival's progress is shown at once, but a hand's words only when both have finished it", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url);
  const { host, guest } = table;
  const { hands } = planMatch(table.view, 1);
  const [word] = hands[0];

  await send(host, table, [word]);
  const { rival } = await look(guest, table);
  assert.deepEqual([rival.progress.words, rival.progress.lettersUsed], [1, word.length]);
  assert.deepEqual(rival.plays, []);

  await send(host, table, hands.flat());
  assert.deepEqual((await look(guest, table)).rival.plays, []);
  assert.deepEqual((await send(guest, table, ["."])).body.rival.plays, hands[0]);
  assert.deepEqual((await look(host, table)).you.plays, hands.flat());
});

test("the server checks every word, and plays cannot be taken back", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 1 });
  const [[word]] = planMatch(table.view, 1).hands;
  await send(table.host, table, [word]);
  const before = await look(table.host, table);
  const cases = [
    [[word, "zzzzzz"], "illegal"],
    [[word, word, word, word], "illegal"],
    [[word, ".", "."], "illegal"],
    [["."], "out-of-step"],
    [[word, "<b>"], "malformed"],
    [[word], undefined],
    [[], undefined],
  ];
  for (const [plays, error] of cases) {
    assert.equal((await send(table.host, table, plays)).body.error, error, plays.join());
    assert.deepEqual(await look(table.host, table), before);
  }
});

test("nobody but a seat's holder can act for it or look at it", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url);
  const outsiders = [[newPlayer(server.url), "not-your-duel"], [server.api, "unauthorised"]];
  for (const [outsider, error] of outsiders) {
    assert.equal((await look(outsider, table)).error, error);
    for (const route of ["plays", "rematch", "leave"]) {
      const { body } = await outsider.post(`${table.path}/${route}`, { match: 1, plays: ["."] });
      assert.equal(body.error, error);
    }
  }
  const stored = JSON.stringify(await server.services.store.list({ prefix: ["duel"] }, 1));
  assert.ok(stored.includes("Ann") && !stored.includes(table.host.token));
  assert.doesNotMatch(JSON.stringify(await look(table.guest, table)), /key|[0-9a-f]{32}/);
});

test("the higher total wins, a draw is a draw, and a rematch needs both", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 1 });
  const { host, guest, path } = table;
  const { hands, score } = planMatch(table.view, 1);
  assert.equal((await host.post(`${path}/rematch`, { match: 1 })).body.error, "out-of-step");
  await send(host, table, hands.flat());
  const lost = (await send(guest, table, ["."])).body;
  assert.deepEqual(lost.result, { winner: "rival", by: "score" });
  assert.equal(lost.rival.progress.score, score);

  const asked = (await host.post(`${path}/rematch`, { match: 1 })).body;
  assert.deepEqual([asked.match, asked.result.winner], [1, "you"]);
  await guest.post(`${path}/rematch`, { match: 1 });
  const next = (await guest.post(`${path}/rematch`, { match: 1 })).body;
  assert.deepEqual([next.match, next.result, next.you.plays, next.rival.wins], [2, null, [], 1]);
  assert.notEqual(next.dealing.seed, table.view.dealing.seed);
  assert.equal((await send(host, table, ["."], 1)).body.error, "out-of-step");

  await send(host, table, ["."], 2);
  assert.deepEqual((await send(guest, table, ["."], 2)).body.result, { winner: null, by: "score" });
});

test("nobody loses by silence, however long the rival waits", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 1 });
  await send(table.host, table, ["."]);
  assert.equal((await waitAs(server, table.host, table, 600)).result, null);
  const { result } = (await send(table.guest, table, planMatch(table.view, 1).hands.flat())).body;
  assert.deepEqual(result, { winner: "you", by: "score" });
});

test("asking for news is not written to the store every time", async (t) => {
  await using server = await testServer();
  const table = await sitDown(server.url);
  const commit = t.mock.method(server.services.store, "commit");
  await waitAs(server, table.host, table, 300);
  assert.equal(commit.mock.callCount(), 0);
});

test("a player who has played every hand may leave, and does not forfeit", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 1 });
  await send(table.guest, table, ["."]);
  await table.guest.post(`${table.path}/leave`);
  assert.equal((await look(table.host, table)).result, null);
  assert.equal((await send(table.host, table, ["."])).body.result.by, "score");
});

test("leaving forfeits at once, and calls off a duel that nobody has joined", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url);
  await table.guest.post(`${table.path}/leave`);
  const { result, rival } = await look(table.host, table);
  assert.deepEqual([result, rival.left], [{ winner: "you", by: "forfeit" }, true]);
  assert.equal((await table.host.post(`${table.path}/rematch`, { match: 1 })).status, 409);
  assert.equal((await send(table.guest, table, ["."])).body.error, "out-of-step");

  const { code } = (await table.host.post("duels", { name: "Ann" })).body;
  await table.host.post(`duels/${code}/leave`);
  assert.equal((await table.guest.post(`duels/${code}/join`, { name: "Bob" })).status, 410);
});

test("a duel expires a day after its last visit", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url);
  server.pass(DAY_MS - 60_000);
  assert.equal((await look(table.host, table)).rival.name, "Bob");
  server.pass(DAY_MS + 1);
  assert.equal((await look(table.host, table)).error, "not-found");
});

test("fifteen duels from one school address lose no move, and are not throttled", async () => {
  await using server = await testServer();
  await Promise.all(Array.from({ length: 15 }, async () => {
    const table = await sitDown(server.url, { hands: 5 });
    const [ann, bob] = [1, 2].map((luck) => planMatch(table.view, luck).hands.flat());
    const [last] = await Promise.all([
      playSide(table.host, table, ann),
      playSide(table.guest, table, bob),
    ]);
    assert.deepEqual([last.you.plays, last.rival.plays], [ann, bob]);
  }));
});

/** Ann invites and closes her page. Bob joins. */
async function joinAbsentHost(server) {
  const [host, guest] = [newPlayer(server.url), newPlayer(server.url)];
  const path = `duels/${(await host.post("duels", { name: "Ann", hands: 1 })).body.code}`;
  const view = (await guest.post(`${path}/join`, { name: "Bob" })).body;
  return { host, guest, path, view };
}

test("a match begins when both are there", async () => {
  await using server = await testServer();
  const table = await joinAbsentHost(server);
  const { host, guest } = table;
  const alone = await waitAs(server, guest, table, 200);
  assert.deepEqual([alone.you.waiting, alone.result], [true, null]);

  // Now it is the guest who has gone, a moment before the host comes.
  const late = await waitAs(server, host, table, 200);
  assert.deepEqual([late.you.waiting, late.result], [true, null]);

  // The guest's return is news to the host, whose next request begins the match.
  const news = host.get(`${table.path}?after=${late.revision}`);
  await look(guest, table);
  assert.ok((await news).body.revision > late.revision);
  const begun = await look(host, table);
  assert.deepEqual([begun.you.waiting, begun.rival.waiting], [false, false]);
});

test("a rematch waits for both too, and giving up a wait is no forfeit", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 1 });
  for (const player of [table.host, table.guest]) await send(player, table, ["."]);
  await table.host.post(`${table.path}/rematch`, { match: 1 });
  await table.guest.post(`${table.path}/rematch`, { match: 1 });
  const { match, you } = await waitAs(server, table.guest, table, 200);
  assert.deepEqual([match, you.waiting], [2, true]);

  const other = await joinAbsentHost(server);
  await other.guest.post(`${other.path}/leave`);
  const view = await waitAs(server, other.host, other, 200);
  assert.deepEqual([view.result, view.rival.left], [null, true]);
});

test("a player who has finished can end a match that the rival does not play", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 2 });
  const { host, guest, path } = table;
  const end = async (player) => (await player.post(`${path}/end`, { match: 1 })).body;
  await send(host, table, planMatch(table.view, 1).hands.flat());
  assert.equal((await waitAs(server, host, table, 100)).result, null);
  assert.equal((await end(host)).error, "out-of-step");

  // A play buys the rival more time, and only the player who has finished may end the match.
  await send(guest, table, ["."]);
  assert.ok((await waitAs(server, host, table, 100)).endIn > 10);
  assert.equal((await waitAs(server, host, table, 20)).endIn, 0);
  assert.equal((await end(guest)).error, "out-of-step");
  assert.deepEqual((await end(host)).result, { winner: "you", by: "ended" });
  assert.deepEqual((await look(guest, table)).result, { winner: "rival", by: "ended" });
});

test("words played offline count, even after the rival has ended the match", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { hands: 2 });
  const { host, guest, path } = table;
  const { hands } = planMatch(table.view, 1);
  await send(host, table, [".", ...hands[1]]);
  server.pass(120_000);
  assert.equal((await host.post(`${path}/end`, { match: 1 })).body.you.wins, 1);

  assert.equal((await send(guest, table, hands[0])).body.result.by, "ended");
  await send(guest, table, hands.flat());
  const { result, you, rival } = await look(host, table);
  assert.deepEqual([result, you.wins, rival.wins], [{ winner: "rival", by: "score" }, 0, 1]);
});

test("a duel that the first release stored in mid-match is played to its end", async () => {
  await using server = await testServer();
  const [host, guest] = [newPlayer(server.url), newPlayer(server.url)];
  const now = server.services.now();
  const player = (name, { token }) => ({
    name,
    key: digest(token),
    hands: [],
    progress: { finished: 0, score: 0, words: 0, lettersUsed: 0 },
    wantsRematch: false,
    wins: 0,
    left: false,
    seenAt: now,
    hereSince: now,
  });
  const value = {
    code: "BCD346",
    terms: { difficulty: "normal", hands: 1, family: false },
    dealing: { seed: 3, rulesVersion: 1, edition: 1 },
    revision: 2,
    match: 1,
    players: [player("Ann", host), player("Bob", guest)],
    result: null,
  };
  await server.services.store.commit([], [{ key: ["duel", value.code], value }]);
  const table = { path: `duels/${value.code}` };
  const view = await look(host, table);
  assert.equal(view.you.waiting, false);
  await send(host, table, planMatch(view, 1).hands.flat());
  assert.deepEqual((await send(guest, table, ["."])).body.result, { winner: "rival", by: "score" });
});

test("a match is dealt from the newest words that both pages have, in terms that both know", async () => {
  await using server = await testServer();
  const newest = newestVersions();
  assert.ok(newest.edition > 1);
  const later = { rulesVersion: 99, edition: 99 };
  const cases = [[{ ...newest, edition: 1 }, 1], [later, newest.edition], [
    undefined,
    newest.edition,
  ]];
  for (const [guestHas, edition] of cases) {
    const made = await newPlayer(server.url).post("duels", {
      name: "Ann",
      language: "en",
      newest: later,
    });
    const { body } = await newPlayer(server.url).post(`duels/${made.body.code}/join`, {
      name: "Bob",
      newest: guestHas,
    });
    assert.equal(body.dealing.edition, edition);
    assert.deepEqual(body.terms, { family: false, difficulty: "normal", hands: 3 });
  }
});

test("a duel in Spanish takes Spanish words, with their Ñ", async () => {
  await using server = await testServer();
  const table = await sitDown(server.url, { language: "es" });
  const setup = duelSetup(table.view.dealing, table.view.terms);
  const edition = await server.services.editions(editionOf(setup));
  const { letters } = new Session(setup, edition).state.attempt.deal;
  const word = edition.words.wordsFrom(letters).reduce((a, b) => b.length > a.length ? b : a);
  assert.ok((await send(table.host, table, [word])).body.you.progress.score > 0);
  assert.equal((await send(table.guest, table, ["ñññ"])).body.error, "illegal");
});
