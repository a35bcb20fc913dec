/** What the tests and the benchmark of the server share. Nothing else imports this. */
import { fileURLToPath } from "node:url";
import { API_VERSION } from "../formats/api/protocol.ts";
import type { Submission, Ticket } from "../formats/api/scores.ts";
import { makeReplay } from "../formats/replay.ts";
import { createHandPlayer } from "../players/hand/player.ts";
import { MODELS, playOut } from "../players/models.ts";
import { HAND } from "../rules/hand/rules.ts";
import type { HandSettings } from "../rules/hand/settings.ts";
import type { Hand } from "../rules/hand/state.ts";
import { createRandom } from "../rules/random.ts";
import type { Session } from "../rules/session.ts";
import { startSession } from "../rules/testing.ts";
import { type RunningServer, type ServerOptions, startServer } from "./serve.ts";

export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  // Tests look into answers of every shape.
  // deno-lint-ignore no-explicit-any
  readonly body: any;
}

/** Calls the API of the server at `url`, as the holder of `token`. */
export class Client {
  constructor(readonly url: string, readonly token = "") {}

  async send(path: string, init: RequestInit = {}): Promise<Answer> {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${this.token}` };
    const response = await fetch(`${this.url}/api/${path}`, { headers, ...init });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  get(path: string): Promise<Answer> {
    return this.send(path);
  }

  post(path: string, body: object = {}): Promise<Answer> {
    return this.send(path, {
      method: "POST",
      body: JSON.stringify({ version: API_VERSION, ...body }),
    });
  }

  async ticket(): Promise<Ticket> {
    return (await this.post("tickets")).body.tickets[0];
  }
}

/** A client with a secret of its own, as a player in a duel needs. */
export function newPlayer(url: string): Client {
  return new Client(url, crypto.randomUUID());
}

export interface TestServer extends RunningServer, AsyncDisposable {
  readonly api: Client;
  /** Puts the server's clock forward. */
  pass(ms: number): void;
}

/** A server on a free port of loopback, whose clock runs on from `startsAt`. */
export async function testServer(
  options: Partial<ServerOptions> = {},
  startsAt: number = Date.now(),
): Promise<TestServer> {
  let ahead = startsAt - Date.now();
  const now = (): number => Date.now() + ahead;
  const usual = { port: 0, dataFile: ":memory:", distDir: DIST, now };
  const server = await startServer({ ...usual, ...options });
  return {
    ...server,
    api: new Client(server.url),
    pass: (ms) => void (ahead += ms),
    [Symbol.asyncDispose]: server.close,
  };
}

/** A whole series of Hand, as a model player plays it. */
export function playHand(seed: number, settings: Partial<HandSettings> = {}): Session<Hand> {
  return finishHand(startSession(HAND, seed, settings));
}

export function finishHand(session: Session<Hand>, luck = 0): Session<Hand> {
  return playOut(session, createHandPlayer(MODELS.casual, createRandom(session.setup.seed, luck)));
}

/** Lets a run end without another word played. */
export function idle(session: Session): Session {
  while (session.pace !== "over") {
    if (!session.tick()) ["continue", "finish", "next", "end"].some((key) => session.act(key));
  }
  return session;
}

export interface Run {
  readonly submission: Submission;
  readonly score: number;
}

export function runOn({ seed, ticket }: Ticket, name: string): Run {
  const { recording, outcome } = playHand(seed);
  return { submission: { name, ticket, replay: makeReplay(recording) }, score: outcome.score };
}

export interface ServerProcess extends AsyncDisposable {
  readonly url: string;
  readonly pid: number;
  stop(signal: Deno.Signal): Promise<Deno.CommandStatus>;
}

/** Runs a command that prints a server's address, and waits until it has. */
export async function spawnServer(
  args: readonly string[],
  options: Deno.CommandOptions = {},
  program: string = Deno.execPath(),
): Promise<ServerProcess> {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const child = new Deno.Command(program, { cwd, ...options, args: [...args], stdout: "piped" })
    .spawn();
  let hasEnded = false;
  const status = child.status.finally(() => hasEnded = true);
  const stop = (signal: Deno.Signal): Promise<Deno.CommandStatus> => {
    if (!hasEnded) child.kill(signal);
    return status;
  };
  let printed = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    const url = /http:\/\/[\d.:]+(?=\/)/.exec(printed += text)?.[0];
    if (url) {
      return {
        url,
        pid: child.pid,
        stop,
        [Symbol.asyncDispose]: async () => void await stop("SIGKILL"),
      };
    }
  }
  throw new Error(`The server ended before it listened: ${printed}`);
}

/** `deno task start`, as a process of its own. */
export function spawnStart(dataFile: string, port = 0): Promise<ServerProcess> {
  return spawnServer(["run", "-A", "scripts/start.ts", `--port=${port}`, `--data=${dataFile}`]);
}
