/** The entry point on Deno Deploy. It takes no flags: see docs/deploying.md. */
import { fileURLToPath } from "node:url";
import { startServer, stopOnSignals } from "./serve.ts";

const isDeployed = Deno.env.get("DENO_DEPLOY") === "true";

const server = await startServer({
  port: Number(Deno.env.get("PORT") ?? 8000),
  host: Deno.env.get("LETTER_RAIN_HOST") ?? (isDeployed ? "0.0.0.0" : undefined),
  dataFile: undefined,
  distDir: fileURLToPath(new URL("../../dist", import.meta.url)),
});
stopOnSignals(server);

console.log(`Letter Rain is at ${server.url}/`);
if (server.services.storage === "temporary") {
  console.warn("No KV database is assigned, so boards and duels end with this instance.");
}
