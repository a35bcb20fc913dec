import { Hono } from "hono";
import { withApi } from "./api.ts";
import { networkUrls } from "./http/network.ts";
import { addressOf, type Env, logRequest } from "./http/requests.ts";
import { API_HEADERS, siteHeaders } from "./http/security.ts";
import { siteRoutes } from "./http/site.ts";
import { visitorsBehind } from "./http/visitor.ts";
import { pause } from "./meeting/waiting.ts";
import { openServices, type ServiceOptions, type Services } from "./services.ts";
import { DamagedFileError } from "./storage/data_file.ts";

export interface ServerOptions extends ServiceOptions {
  /** 0 picks a free port. */
  readonly port: number;
  /** Is asked first, and may answer a request itself. */
  intercept?(request: Request): Response | undefined | Promise<Response | undefined>;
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

const API_URL = /^\w+:\/\/[^/]*\/api([/?]|$)/;

const SWEEP_MS = 5 * 60_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = "127.0.0.1", distDir, intercept, proxies = [], framingSites = [] } = options;
  const stopping = new AbortController();
  const services = openServices(options, stopping.signal);
  await loadKeyring(services, options);
  const visitorOf = visitorsBehind(proxies);
  const logged = (app: Hono): Hono => options.logsRequests ? app.use(logRequest) : app;
  const site = logged(new Hono()).route("/", siteRoutes(distDir));
  // A route may be asked for with a closing slash.
  const api = withApi(logged(new Hono({ strict: false })), services, (c) => {
    const isLocal = /^(127\.|::1$)/.test(addressOf(c));
    return options.publicUrl ?? (isLocal ? networkUrls(host, server.addr.port)[0] : undefined);
  });

  let underWay = 0;
  const allAnswered = new AbortController();
  const respond: Deno.ServeHandler<Deno.NetAddr> = async (request, info) => {
    const intercepted = intercept && await intercept(request);
    if (intercepted) return intercepted;
    const env: Env = { visitor: () => visitorOf(request, info.remoteAddr.hostname) };
    const isApi = API_URL.test(request.url);
    const headers = isApi ? API_HEADERS : siteHeaders(framingSites, env.visitor().isHttps);
    underWay++;
    try {
      const response = await (isApi ? api : site).fetch(request, env);
      // On a 304 too, so that a browser which has the page learns who may frame it now.
      for (const [name, value] of headers) response.headers.append(name, value);
      if (isApi && !response.headers.has("cache-control")) {
        response.headers.append("cache-control", "no-store");
      }
      return response;
    } finally {
      if (--underWay === 0 && stopping.signal.aborted) allAnswered.abort();
    }
  };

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
    if (underWay > 0) await pause(GRACE_MS, allAnswered.signal);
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
  const why = error instanceof Error ? error.message : error;
  return `Cannot listen on ${host}, port ${port}: ${why}`;
}

function hostInUrl(host: string): string {
  if (host === "0.0.0.0") return "127.0.0.1";
  return host.includes(":") ? `[${host === "::" ? "::1" : host}]` : host;
}
