/** The entry point on Deno Deploy. It takes its options from the environment alone. */
import { fileURLToPath } from "node:url";
import { EVERY_ADDRESS } from "./http/network.ts";
import { readOptions } from "./options.ts";
import { startServer, stopOnSignals } from "./serve.ts";
import { ATTACH_DATABASE, isDeployed } from "./storage/database.ts";

const options = readOptions();
const server = await startServer({
  ...options,
  port: options.port ?? Number(Deno.env.get("PORT") ?? 8000),
  host: options.host ?? (isDeployed() ? EVERY_ADDRESS : undefined),
  distDir: fileURLToPath(new URL("../../dist", import.meta.url)),
});
stopOnSignals(server);

console.log(`Letter Rain is at ${server.url}/`);
if (server.services.storage === "temporary") {
  console.warn(`Nothing is stored for longer than this instance runs. ${ATTACH_DATABASE}`);
}
