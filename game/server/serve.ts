import { setMaxListeners } from "node:events";
import { dirname } from "node:path";
import { Hono } from "hono";
import { apiRoutes } from "./api.ts";
import { adminTokenFromEnvironment } from "./boards/admin_routes.ts";
import { editionsIn } from "./editions.ts";
import { RATE_LIMITS, RateLimiter, type RateLimits } from "./rate_limit.ts";
import { openKeyring } from "./secrets.ts";
import { security } from "./security.ts";
import type { Services, Storage } from "./services.ts";
import { siteRoutes } from "./site.ts";
import { Store } from "./store.ts";

export interface ServerOptions {
  /** 0 picks a free port. */
  readonly port: number;
  /** Loopback, unless given. */
  readonly host?: string;
  /** The KV file, ":memory:", or `undefined` for the platform's own database. */
  readonly dataFile: string | undefined;
  readonly distDir: string;
  /** Is asked first, and may answer a request itself. */
  intercept?(request: Request): Response | undefined | Promise<Response | undefined>;
  /** Taken from the environment, unless given. */
  readonly adminToken?: string;
  readonly rateLimits?: Partial<RateLimits>;
  now?(): number;
}

export interface RunningServer {
  /** The origin, with no closing slash. */
  readonly url: string;
  readonly services: Services;
  /** Answers the requests under way, then stops. It takes two seconds at most. */
  close(): Promise<void>;
}

/** Deno Deploy kills an instance five seconds after asking it to stop. */
const GRACE_MS = 2000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = "127.0.0.1", distDir, intercept } = options;
  const stopping = new AbortController();
  const services = await openServices(options, stopping.signal);
  const app = new Hono()
    .use(security())
    .route("/api", apiRoutes(services))
    .route("/", siteRoutes(distDir));

  const underWay = new Set<Promise<Response>>();
  async function respond(request: Request, info: Deno.ServeHandlerInfo): Promise<Response> {
    const intercepted = await intercept?.(request);
    if (intercepted) return intercepted;
    const response = Promise.resolve(app.fetch(request, info));
    underWay.add(response);
    return await response.finally(() => underWay.delete(response));
  }

  const hangUp = new AbortController();
  let server: Deno.HttpServer<Deno.NetAddr>;
  try {
    server = Deno.serve({ port, hostname: host, signal: hangUp.signal, onListen() {} }, respond);
  } catch (cause) {
    services.store.close();
    throw new Error(whyNotListening(cause, host, port), { cause });
  }

  async function close(): Promise<void> {
    stopping.abort();
    await atMost(GRACE_MS, Promise.allSettled(underWay));
    // The answers just made are written out on the next turn.
    await atMost(0, new Promise(() => {}));
    hangUp.abort();
    await server.finished;
    services.store.close();
  }

  let closed: Promise<void> | undefined;
  const url = `http://${hostInUrl(host)}:${server.addr.port}`;
  return { url, services, close: () => closed ??= close() };
}

/** Closes `server` and exits on SIGINT or SIGTERM. */
export function stopOnSignals(server: RunningServer, first?: () => void | Promise<void>): void {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) {
    Deno.addSignalListener(signal, async () => {
      await first?.();
      await server.close();
      Deno.exit(0);
    });
  }
}

async function openServices(options: ServerOptions, stopping: AbortSignal): Promise<Services> {
  const { dataFile, now = Date.now, adminToken = adminTokenFromEnvironment() } = options;
  // Every player who waits for a rival listens to it.
  setMaxListeners(0, stopping);
  const store = await openStore(dataFile);
  return {
    store,
    storage: storageOf(dataFile),
    keyring: await openKeyring(store, now()),
    editions: editionsIn(options.distDir),
    limiter: new RateLimiter({ ...RATE_LIMITS, ...options.rateLimits }, now),
    adminToken,
    stopping,
    now,
  };
}

async function openStore(dataFile: string | undefined): Promise<Store> {
  if (dataFile === undefined || dataFile === ":memory:") return await Store.open(dataFile);
  try {
    await Deno.mkdir(dirname(dataFile), { recursive: true });
    return await Store.open(dataFile);
  } catch (cause) {
    throw new Error(`${dataFile} cannot be opened as a KV file: ${messageOf(cause)}`, { cause });
  }
}

/** Deno opens the database that this variable names. An instance on Deploy keeps no disk. */
function storageOf(dataFile: string | undefined): Storage {
  if (dataFile !== undefined) return dataFile === ":memory:" ? "temporary" : "file";
  const path = Deno.env.get("DENO_KV_DEFAULT_PATH") ?? "";
  if (/^https?:/.test(path)) return "managed";
  const isKept = Deno.env.get("DENO_DEPLOY") !== "true" && path !== ":memory:" &&
    Deno.env.get("DENO_KV_DB_MODE") !== "memory";
  return isKept ? "file" : "temporary";
}

export function whyNotListening(error: unknown, host: string, port: number): string {
  if (error instanceof Deno.errors.AddrInUse) {
    return `Port ${port} is in use. Choose another with --port.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function hostInUrl(host: string): string {
  if (host === "0.0.0.0") return "127.0.0.1";
  return host.includes(":") ? `[${host === "::" ? "::1" : host}]` : host;
}

async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  const { promise: timeUp, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, ms);
  await Promise.race([work, timeUp]);
  clearTimeout(timer);
}
