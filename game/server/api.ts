import { type Context, Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { API_VERSION, ApiError, ERROR_STATUS } from "../formats/api/protocol.ts";
import { Boards } from "./boards/boards.ts";
import { boardRoutes } from "./boards/routes.ts";
import { duelRoutes } from "./duels/routes.ts";
import { health } from "./health.ts";
import { limited, routeOf } from "./http/requests.ts";
import { operatorRoutes } from "./operator/routes.ts";
import { cardRoutes, classRoutes } from "./rooms/class/routes.ts";
import { transferRoutes } from "./rooms/class/transfer.ts";
import { Desk } from "./rooms/desk.ts";
import { partyRoutes } from "./rooms/party/routes.ts";
import { roomRoutes } from "./rooms/routes.ts";
import type { Services } from "./services.ts";

/** Everything under /api. Every answer is JSON, refusals too. */
export function apiRoutes(services: Services): Hono {
  const { store, keyring, limiter } = services;
  const boards = new Boards(store);
  const desk = new Desk(services);
  const api = new Hono()
    .use((c, next) => {
      c.header("Cache-Control", "no-store");
      return next();
    })
    // These need no keyring, so that a restore can give a new store its old one.
    .route("/admin", operatorRoutes(services, boards, desk.rooms))
    .use(async (_, next) => {
      await keyring.load();
      await next();
    })
    .get("/health", limited(limiter, "read"), health(services))
    .route("/", boardRoutes(services, boards))
    .route("/duels", duelRoutes(services))
    .route("/rooms", roomRoutes(desk))
    .route("/rooms", partyRoutes(desk))
    .route("/rooms", classRoutes(desk))
    .route("/rooms", transferRoutes(desk))
    .route("/cards", cardRoutes(desk));

  const methods = new TrieRouter<string>();
  for (const { method, path } of api.routes) {
    if (method !== "ALL") methods.add("ALL", `/api${path}`, method);
  }
  return api
    .all("*", (c) => {
      const allowed = [...new Set(methods.match("ALL", c.req.path)[0].map(([method]) => method))];
      if (allowed.length === 0) throw new ApiError("not-found", "There is no such route.");
      c.header("Allow", allowed.join(", "));
      throw new ApiError("wrong-method", `This route takes ${allowed.join(" or ")}.`);
    })
    .onError(refuse);
}

function refuse(error: Error, c: Context): Response {
  if (!(error instanceof ApiError)) {
    console.error(`${routeOf(c)}:`, error);
    return refuse(new ApiError("server-fault", "Something went wrong on the server."), c);
  }
  if (error.retryAfter !== undefined) c.header("Retry-After", String(error.retryAfter));
  return c.json({ version: API_VERSION, ...error.body }, ERROR_STATUS[error.code]);
}
