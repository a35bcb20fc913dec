import { type Context, Hono, type MiddlewareHandler } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { API_VERSION, ApiError, ERROR_STATUS } from "../formats/api/protocol.ts";
import { Boards } from "./boards/boards.ts";
import { boardRoutes } from "./boards/routes.ts";
import { duelRoutes } from "./duels/routes.ts";
import { health } from "./health.ts";
import { answer, limited, routeOf } from "./http/requests.ts";
import { operatorRoutes } from "./operator/routes.ts";
import { addClassRoutes, cardRoutes } from "./rooms/class/routes.ts";
import { addTransferRoutes } from "./rooms/class/transfer.ts";
import { Desk } from "./rooms/desk.ts";
import { addPartyRoutes, addTableRoutes } from "./rooms/party/routes.ts";
import { Rooms } from "./rooms/rooms.ts";
import { addRoomRoutes } from "./rooms/routes.ts";
import type { Services } from "./services.ts";

/**
 * Adds everything under /api to `app`. Every answer is JSON, refusals too. `urlForOthers` is where
 * other devices reach the site, for the links that a page gives them.
 */
export function withApi(
  app: Hono,
  services: Services,
  urlForOthers: (c: Context) => string | undefined = () => undefined,
): Hono {
  const { store, keyring, limiter } = services;
  const boards = new Boards(store);
  const desk = new Desk(new Rooms(services));
  addRoomRoutes(desk);
  addPartyRoutes(desk.only("party"));
  addTableRoutes(desk.only("table"));
  addClassRoutes(desk.only("class"));
  addTransferRoutes(desk.only("class"));
  const withKeyring: MiddlewareHandler = (_, next) =>
    keyring.isLoaded ? next() : keyring.load().then(next);
  const api = app.basePath("/api")
    .get("/address", (c) => answer(c, { url: urlForOthers(c) ?? null }))
    // These need no keyring, so that a restore can give a new store its old one.
    .route("/admin", operatorRoutes(services, boards, desk.rooms))
    .use(withKeyring)
    .get("/health", limited(limiter, "read"), health(services))
    .route("/", boardRoutes(services, boards))
    .route("/duels", duelRoutes(services))
    .route("/rooms", desk.routes)
    .route("/cards", cardRoutes(desk));

  const methods = new TrieRouter<string>();
  for (const { method, path } of api.routes) if (method !== "ALL") methods.add("ALL", path, method);
  return app.onError(refuse).notFound((c) => {
    const allowed = [...new Set(methods.match("ALL", c.req.path)[0].map(([method]) => method))];
    if (allowed.length === 0) {
      return refuse(new ApiError("not-found", "There is no such route."), c);
    }
    c.header("Allow", allowed.join(", "));
    return refuse(new ApiError("wrong-method", `This route takes ${allowed.join(" or ")}.`), c);
  });
}

function refuse(error: Error, c: Context): Response {
  if (!(error instanceof ApiError)) {
    console.error(`${routeOf(c)}:`, error);
    return refuse(new ApiError("server-fault", "Something went wrong on the server."), c);
  }
  if (error.retryAfter !== undefined) c.header("Retry-After", String(error.retryAfter));
  return c.json({ version: API_VERSION, ...error.body }, ERROR_STATUS[error.code]);
}
