import { dirname } from "node:path";
import { Hono } from "hono";
import { security } from "./security.ts";
import { siteRoutes } from "./site.ts";

export interface ServerOptions {
  /** 0 picks a free port. */
  readonly port: number;
  /** Loopback, unless given. */
  readonly host?: string;
  /** The KV file, or ":memory:". */
  readonly dataFile: string;
  readonly distDir: string;
  /** Is asked first, and may answer a request itself. */
  intercept?(request: Request): Response | undefined | Promise<Response | undefined>;
}

export interface RunningServer {
  /** The origin, with no closing slash. */
  readonly url: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = "127.0.0.1", dataFile, distDir, intercept } = options;
  const durable = dataFile !== ":memory:";
  if (durable) await Deno.mkdir(dirname(dataFile), { recursive: true });
  const kv = await Deno.openKv(dataFile);
  const app = new Hono()
    .use(security())
    .get("/api/health", (c) => c.json({ ok: true, durable }))
    .route("/", siteRoutes(distDir));
  const stop = new AbortController();
  try {
    const server = Deno.serve(
      { port, hostname: host, signal: stop.signal, onListen: () => {} },
      async (request, info) => await intercept?.(request) ?? app.fetch(request, info),
    );
    return {
      url: `http://${host === "0.0.0.0" ? "127.0.0.1" : host}:${server.addr.port}`,
      async close() {
        stop.abort();
        await server.finished;
        kv.close();
      },
    };
  } catch (cause) {
    kv.close();
    if (!(cause instanceof Deno.errors.AddrInUse)) throw cause;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  }
}
