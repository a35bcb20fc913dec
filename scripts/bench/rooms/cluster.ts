import { fileURLToPath } from "node:url";
import { Client, type ServerProcess, spawnServer } from "../../../game/server/testing.ts";
import { type Clock, clockOf } from "./clock.ts";

const SERVER = fileURLToPath(new URL("server.ts", import.meta.url));

/** As long as a page waits after a failed request, on average. */
const RETRY_MS = 750;
const MAX_TRIES = 40;

const USAGES = ["reads", "readUnits", "writeUnits", "cpuMs"] as const;
export type Usage = Record<typeof USAGES[number], number>;

/** Server processes on one file. Requests go to each in turn, as through a load balancer. */
export class Cluster {
  readonly counts = { requests: 0, throttled: 0 };
  readonly clock: Clock;
  readonly #epoch = Date.now();
  readonly #servers: ServerProcess[] = [];

  private constructor(private readonly dataFile: string, private readonly speed: number) {
    this.clock = clockOf(speed, this.#epoch);
  }

  static async start(dataFile: string, speed = 1, size = 2): Promise<Cluster> {
    const cluster = new Cluster(dataFile, speed);
    while (cluster.#servers.length < size) cluster.#servers.push(await cluster.#spawn(0));
    return cluster;
  }

  nextUrl(): string {
    return this.#servers[this.counts.requests++ % this.#servers.length]?.url ?? "";
  }

  /** Puts the servers' clocks forward. */
  async pass(ms: number): Promise<void> {
    for (const { url } of this.#servers) await (await fetch(`${url}/pass/${ms}`)).json();
  }

  /** What the servers use while `work` is done. */
  async usedBy(work: () => Promise<unknown>): Promise<Usage> {
    const before = await this.usage();
    await work();
    const used = await this.usage();
    for (const name of USAGES) used[name] -= before[name];
    return used;
  }

  /** Repeats a request until it is taken, as the page does. A `body` makes it a POST. */
  async ask<T>(token: string, path: string, body?: object): Promise<T> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const client = new Client(this.nextUrl(), token);
      const answer = await (body ? client.post(path, body) : client.get(path)).catch(() =>
        undefined
      );
      if (answer && answer.status < 300) return answer.body;
      if (answer?.status === 429) this.counts.throttled++;
      if (answer && !answer.body.retryAfter) throw new Error(JSON.stringify(answer.body));
      await this.clock.until(this.clock.now() + RETRY_MS);
    }
    throw new Error(`The servers never took ${path}`);
  }

  async killAndRestart(): Promise<void> {
    const [victim] = this.#servers;
    await victim?.stop("SIGKILL");
    this.#servers[0] = await this.#spawn(Number(victim?.url.split(":").at(-1)));
  }

  /** What the processes have used, together. */
  async usage(): Promise<Usage> {
    const total = { reads: 0, readUnits: 0, writeUnits: 0, cpuMs: 0 };
    for (const { url } of this.#servers) {
      const usage = await (await fetch(`${url}/usage`)).json();
      for (const name of USAGES) total[name] += usage[name];
    }
    return total;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.stop("SIGKILL")));
  }

  #spawn(port: number): Promise<ServerProcess> {
    const args = [this.dataFile, port, this.speed, this.#epoch].map(String);
    return spawnServer(["run", "-A", SERVER, ...args], { stdin: "piped" });
  }
}
