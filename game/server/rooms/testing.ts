/** What the tests and the benchmark of rooms share. Nothing else imports this. */
import { bareReplay, roomSetup, withSupports } from "../../formats/api/room_runs.ts";
import type { RoomView, RoundSetup, RunReport } from "../../formats/api/rooms.ts";
import { type Listen, tileForLetter } from "../../rules/listen/state.ts";
import { editionOf, Session } from "../../rules/session.ts";
import { editionsIn } from "../editions.ts";
import { type Answer, type Client, DIST, newPlayer, type TestServer } from "../testing.ts";
import { COUNTDOWN_MS } from "./room.ts";

const editions = editionsIn(DIST);

/** The host or a player, with the room's route filled in. */
export class Member {
  constructor(readonly client: Client, readonly code: string) {}

  get(path = ""): Promise<Answer> {
    return this.client.get(`rooms/${this.code}${path}`);
  }

  post(path: string, body: object = {}): Promise<Answer> {
    return this.client.post(`rooms/${this.code}${path}`, body);
  }

  async view(): Promise<RoomView> {
    return (await this.get()).body;
  }

  /** A fresh session of a round, made as the page makes it. A class's needs an `attempt`. */
  async session(round: number, { attempt, supports }: Partial<RunReport> = {}): Promise<Session> {
    const shared = accepted<RoundSetup>(
      await this.get(`/settings${attempt ? `?round=${round}` : ""}`),
    );
    const setup = roomSetup(shared, withSupports(shared.settings, supports), attempt ?? round);
    return new Session(setup, await editions(editionOf(setup)));
  }

  send(round: number, { recording }: Session, more: object = {}): Promise<Answer> {
    return this.post("/runs", { round, replay: bareReplay(recording), ...more });
  }
}

export async function openRoom(url: string, terms: object = {}): Promise<Member> {
  const client = newPlayer(url);
  return new Member(client, accepted(await client.post("rooms", terms)).code);
}

export async function joinRoom(url: string, code: string, name: string): Promise<Member> {
  const member = new Member(newPlayer(url), code);
  accepted(await member.post("/join", { name }));
  return member;
}

export function accepted<T = RoomView>({ status, body }: Answer): T {
  if (status >= 300) throw new Error(`A room refused: ${JSON.stringify(body)}`);
  return body;
}

/** Gets the next `count` words of Listen and spell right, and stays on the last. */
export function spellWords(session: Session<Listen>, count: number): Session<Listen> {
  const { state } = session;
  for (let spelled = 0; spelled < count; spelled++) {
    if (state.phase === "right") session.act("next");
    for (const letter of state.turn.word) session.act(tileForLetter(state.turn, letter)?.id ?? -1);
    session.act("submit");
  }
  return session;
}

export const LIST = {
  name: "Week 3",
  language: "en",
  entries: [{ text: "February" }, { text: "weight", clue: "how heavy" }, { text: "island" }],
};

export async function errorOf(answer: Promise<Answer>): Promise<string | undefined> {
  return (await answer).body.error;
}

export function scores({ standings }: RoomView): unknown[] {
  return standings.map(({ name, place, score }) => [name, place, score]);
}

export function keysOf({ services }: TestServer): Promise<unknown[]> {
  return services.store.all(["room"]);
}

/** A room's host, then a player for each name. */
export async function classOf(
  server: TestServer,
  terms: object,
  ...names: string[]
): Promise<Member[]> {
  const host = await openRoom(server.url, terms);
  const players = [];
  for (const name of names) players.push(await joinRoom(server.url, host.code, name));
  return [host, ...players];
}

export async function begin(server: TestServer, host: Member, round = 1): Promise<void> {
  await host.post("/start", { round });
  server.pass(COUNTDOWN_MS);
}

/** A member's view, once the copy that serves it has been read anew. */
export function seen(server: TestServer, member: Member): Promise<RoomView> {
  server.pass(1000);
  return member.view();
}
