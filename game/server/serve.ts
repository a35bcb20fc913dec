import { setMaxListeners } from "node:events";
import { Hono } from "hono";
import { apiRoutes } from "./api.ts";
import { networkUrls } from "./http/network.ts";
import { addressOf, answer, logRequest } from "./http/requests.ts";
import { visitorsBehind } from "./http/visitor.ts";
import { adminTokenFromEnvironment, type Settings } from "./options.ts";
import { DamagedFileError } from "./storage/data_file.ts";
import { Database } from "./storage/database.ts";
import { editionsIn } from "./editions.ts";
import { RATE_LIMITS, RateLimiter, type RateLimits } from "./http/rate_limit.ts";
import { Replayer } from "./replays/replayer.ts";
import { Keyring } from "./secrets.ts";
import { security } from "./http/security.ts";
import type { Services } from "./services.ts";
import { siteRoutes } from "./http/site.ts";
import { Store } from "./storage/store.ts";

export interface ServerOptions extends Settings {
  /** 0 picks a free port. */
  readonly port: number;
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
  readonly port: number;
  readonly services: Services;
  /** Answers the requests under way, then stops. It takes two seconds at most. */
  close(): Promise<void>;
}

/** Deno Deploy kills an instance five seconds after asking it to stop. */
const GRACE_MS = 2000;

const SWEEP_MS = 5 * 60_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = "127.0.0.1", distDir, intercept, proxies = [], framingSites = [] } = options;
  const stopping = new AbortController();
  const services = openServices(options, stopping.signal);
  await loadKeyring(services, options);
  const visitorOf = visitorsBehind(proxies);
  const app = new Hono()
    .use(options.logsRequests ? logRequest : (_, next) => next())
    .use(security(framingSites))
    // A page on this machine asks, for the links that it gives to others.
    .get("/api/address", (c): Response => {
      const isLocal = /^(127\.|::1$)/.test(addressOf(c));
      const [url = null] = isLocal ? networkUrls(host, server.addr.port) : [];
      c.header("Cache-Control", "no-store");
      return answer(c, { url: options.publicUrl ?? url });
    })
    .route("/api", apiRoutes(services))
    .route("/", siteRoutes(distDir));

  const underWay = new Set<Promise<Response>>();
  async function respond(
    request: Request,
    info: Deno.ServeHandlerInfo<Deno.NetAddr>,
  ): Promise<Response> {
    const intercepted = await intercept?.(request);
    if (intercepted) return intercepted;
    const response = Promise.resolve(
      app.fetch(request, visitorOf(request, info.remoteAddr.hostname)),
    );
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

  // The database has logged any failure, and the next sweep makes up for it.
  const sweep = (): void => void services.store.sweep().catch(() => {});
  const sweeper = setInterval(sweep, SWEEP_MS);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    stopping.abort();
    await waitUpTo(GRACE_MS, Promise.allSettled(underWay));
    // The answers just made are written out on the next turn.
    await new Promise((resolve) => setTimeout(resolve));
    hangUp.abort();
    await server.finished;
    services.store.close();
  }

  let closed: Promise<void> | undefined;
  const url = `http://${hostInUrl(host)}:${server.addr.port}`;
  return { url, port: server.addr.port, services, close: () => closed ??= close() };
}

/** Closes `server` and exits on SIGINT or SIGTERM. */
export function stopOnSignals(server: RunningServer): void {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) {
    Deno.addSignalListener(signal, async () => {
      await server.close();
      Deno.exit(0);
    });
  }
}

export function openServices(options: ServerOptions, stopping: AbortSignal): Services {
  const { dataFile, now = Date.now, adminToken = adminTokenFromEnvironment() } = options;
  // Every player who waits for a rival listens to it.
  setMaxListeners(0, stopping);
  const database = new Database(dataFile);
  const store = new Store(database);
  const editions = editionsIn(options.distDir);
  return {
    store,
    storage: database.storage,
    keyring: new Keyring(store, now),
    editions,
    replayer: new Replayer(editions),
    limiter: new RateLimiter({ ...RATE_LIMITS, ...options.rateLimits }, now),
    adminToken,
    stopping,
    now,
  };
}

/**
 * The game is served whatever becomes of the store, and each request to the API tries it again. Only
 * a file that was asked for by name and is damaged stops the server, as it cannot get better.
 */
async function loadKeyring({ keyring, storage }: Services, options: ServerOptions): Promise<void> {
  const loading = keyring.load().catch(({ cause }) => {
    if (!(cause instanceof DamagedFileError)) return;
    if (options.dataFile !== undefined) throw cause;
    console.error(cause.message);
  });
  if (storage !== "managed") await loading;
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

async function waitUpTo(ms: number, work: Promise<unknown>): Promise<void> {
  const { promise: timeUp, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, ms);
  await Promise.race([work, timeUp]);
  clearTimeout(timer);
}
