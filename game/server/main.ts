/** The entry point on Deno Deploy. It takes no flags: see docs/deploying.md. */
import { fileURLToPath } from "node:url";
import { ATTACH_DATABASE, isDeployed } from "./storage/database.ts";
import { startServer, stopOnSignals } from "./serve.ts";

const server = await startServer({
  port: Number(Deno.env.get("PORT") ?? 8000),
  host: Deno.env.get("LETTER_RAIN_HOST") ?? (isDeployed() ? "0.0.0.0" : undefined),
  dataFile: undefined,
  distDir: fileURLToPath(new URL("../../dist", import.meta.url)),
});
stopOnSignals(server);

console.log(`Letter Rain is at ${server.url}/`);
if (server.services.storage === "temporary") {
  console.warn(`Nothing is stored for longer than this instance runs. ${ATTACH_DATABASE}`);
}
