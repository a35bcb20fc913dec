import { type ServerOptions, whyNotListening } from "../../game/server/serve.ts";
import { deno } from "../deno.ts";
import { SERVER_FLAGS } from "../pack/flags.ts";

/** What has changed since the server started. */
export interface News {
  /** Of the build or of the types, or "" for none. */
  readonly error?: string;
  /** Of the last change to a style, likewise. */
  readonly styleError?: string;
  /** Every rule of the page, in place of those in `dist/`. */
  readonly styles?: string;
}

/** The server of `dev`. It hears the news on its standard input, and stops when that closes. */
export class ServerProcess {
  readonly #options: ServerOptions;
  #child: { input: WritableStreamDefaultWriter; ended: Promise<unknown> } | undefined;

  /** Throws at once if the port is busy. */
  constructor(options: ServerOptions) {
    // Port 0 is settled here, so that every restart has the same address.
    this.#options = { ...options, port: claimPort(options) };
  }

  /** Passes `news` on to the pages, starting the server if it is not running. */
  async tell(news: News): Promise<void> {
    if (!this.#child) {
      const args = ["run", ...SERVER_FLAGS, "scripts/dev/server.ts", JSON.stringify(this.#options)];
      const { stdin, status } = deno(args, { stdin: "piped" }).spawn();
      this.#child = { input: stdin.getWriter(), ended: status };
    }
    const line = new TextEncoder().encode(`${JSON.stringify(news)}\n`);
    // The server's own code may be what is broken. It has then said why, and the next build retries.
    await this.#child.input.write(line).catch(() => this.#child = undefined);
  }

  async stop(): Promise<void> {
    await this.#child?.input.close().catch(() => {});
    await this.#child?.ended;
    this.#child = undefined;
  }
}

function claimPort({ port, host = "127.0.0.1" }: ServerOptions): number {
  try {
    const listener = Deno.listen({ port, hostname: host });
    listener.close();
    return listener.addr.port;
  } catch (cause) {
    throw new Error(whyNotListening(cause, host, port), { cause });
  }
}
