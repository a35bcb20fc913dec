/** One server process for the benchmark. It tells its use of the store, and its time can run fast. */
import { startServer } from "../../../game/server/serve.ts";
import { DIST_DIR } from "../../paths.ts";
import { runMain } from "../../run_main.ts";
import { clockOf } from "./clock.ts";

async function main([dataFile, port, speed, epoch]: string[]): Promise<void> {
  const { setTimeout } = globalThis;
  Object.assign(globalThis, {
    setTimeout: (task: () => void, ms = 0) => setTimeout(task, ms / Number(speed)),
  });
  const server = await startServer({
    port: Number(port),
    dataFile,
    distDir: DIST_DIR,
    now: clockOf(Number(speed), Number(epoch)).now,
    intercept: ({ url }): Response | undefined =>
      url.endsWith("/usage") ? Response.json(server.services.store.usage) : undefined,
  });
  console.log(`${server.url}/`);
  // Its input closes when the benchmark ends, however it ends.
  await new Response(Deno.stdin.readable).text();
  await server.close();
}

await runMain(main);
