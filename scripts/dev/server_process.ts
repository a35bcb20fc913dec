import { type ServerOptions, whyNotListening } from "../../game/server/serve.ts";
import { deno } from "../deno.ts";

const PERMISSIONS = ["read", "write", "env", "net", "sys=networkInterfaces"];

/** The server of `dev`. It hears of build errors on its standard input, and stops when that closes. */
export class ServerProcess {
  readonly #options: ServerOptions;
  #child:
    | { readonly input: WritableStreamDefaultWriter; readonly ended: Promise<unknown> }
    | undefined;

  /** Throws at once if the port is busy. */
  constructor(options: ServerOptions) {
    // Port 0 is settled here, so that every restart has the same address.
    this.#options = { ...options, port: claimPort(options) };
  }

  /** After a good build, starts afresh on the new code. After a bad one, shows its error. */
  async show(buildError: string): Promise<void> {
    if (!buildError) await this.#stop();
    this.#child ??= this.#start();
    const line = new TextEncoder().encode(`${JSON.stringify(buildError)}\n`);
    // The server's own code may be what is broken. It has then said why, and the next build retries.
    await this.#child.input.write(line).catch(() => this.#child = undefined);
  }

  #start(): { input: WritableStreamDefaultWriter; ended: Promise<unknown> } {
    const flags = PERMISSIONS.map((name) => `--allow-${name}`);
    const args = ["run", ...flags, "scripts/dev/server.ts", JSON.stringify(this.#options)];
    const { stdin, status } = deno(args, { stdin: "piped" }).spawn();
    return { input: stdin.getWriter(), ended: status };
  }

  async #stop(): Promise<void> {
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
