/** What a command works on: a running site, or a store with the same API put in front of it. */
import { existsSync } from "node:fs";
import { Hono } from "hono";
import { API_VERSION } from "../../game/formats/api/protocol.ts";
import { withApi } from "../../game/server/api.ts";
import type { Env } from "../../game/server/http/requests.ts";
import type { ServerOptions } from "../../game/server/serve.ts";
import { openServices } from "../../game/server/services.ts";
import { isKvUrl } from "../../game/server/storage/database.ts";

const TIMEOUT_MS = 60_000;

export class Site {
  constructor(
    /** Its address, with a closing slash. */
    readonly url: string,
    readonly adminToken: string | undefined,
    readonly send: (request: Request) => Response | Promise<Response> = fetch,
    readonly close = (): void => {},
  ) {}

  static async ofStore(options: ServerOptions, { create }: { create: boolean }): Promise<Site> {
    const { dataFile = "", publicUrl = `http://127.0.0.1:${options.port}/` } = options;
    if (!create && !isKvUrl(dataFile) && !existsSync(dataFile)) {
      throw new Error(`There is no KV file at ${dataFile}`);
    }
    const adminToken = crypto.randomUUID();
    const services = openServices({ ...options, adminToken }, new AbortController().signal);
    await services.store.connect();
    const app = withApi(new Hono().basePath(new URL(publicUrl).pathname), services);
    const env: Env = { visitor: () => ({ address: "", isHttps: false }) };
    const send = (request: Request) => app.fetch(request, env);
    return new Site(publicUrl, adminToken, send, () => services.store.close());
  }

  async call<T>(method: string, path: string, body?: object): Promise<T> {
    const request = new Request(`${this.url}api/${path}`, {
      method,
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${this.adminToken}` },
      body: body && JSON.stringify({ version: API_VERSION, ...body }),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const response = await Promise.resolve(this.send(request)).catch((cause) => {
      const why = (cause.cause ?? cause).message;
      throw new Error(`${this.url} cannot be reached: ${why}`, { cause });
    });
    const answer = await response.json().catch(() => ({}));
    if (response.ok && answer.version) return answer;
    const stranger = `${this.url} is not a Letter Rain server (${response.status}).`;
    throw new Error(answer.message ?? stranger);
  }

  /** The records of every page of a route. */
  async *records<T>(path: string): AsyncGenerator<T> {
    for (let query = "";;) {
      const { records, next } = await this.call<{ records: T[]; next?: string }>(
        "GET",
        path + query,
      );
      yield* records;
      if (next === undefined) return;
      query = `?${new URLSearchParams({ after: next })}`;
    }
  }
}
