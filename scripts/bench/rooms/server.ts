/** One server process for the benchmark. It tells what it has used, and its time can run fast. */
import { cpuUsage } from "node:process";
import { startServer } from "../../../game/server/serve.ts";
import { DIST_DIR } from "../../paths.ts";
import { runMain } from "../../run_main.ts";
import { clockOf } from "./clock.ts";

async function main([dataFile, port, speed, epoch]: string[]): Promise<void> {
  const { setTimeout } = globalThis;
  Object.assign(globalThis, {
    setTimeout: (task: () => void, ms = 0) => setTimeout(task, ms / Number(speed)),
  });
  const clock = clockOf(Number(speed), Number(epoch));
  let ahead = 0;
  using kv = await Deno.openKv(`${dataFile}-bare-${Deno.pid}`);
  const server = await startServer({
    port: Number(port),
    dataFile,
    distDir: DIST_DIR,
    now: () => clock.now() + ahead,
    intercept(request): Response | Promise<Response> | undefined {
      const [, route, ms] = new URL(request.url).pathname.split("/");
      if (route === "bare") return storeBare(request);
      if (route === "pass") return Response.json(ahead += Number(ms));
      if (route !== "usage") return undefined;
      const { user, system } = cpuUsage();
      return Response.json({ ...server.services.store.usage, cpuMs: (user + system) / 1000 });
    },
  });

  /** The least that a server can do with a report: read it, and write it to one key. */
  async function storeBare(request: Request): Promise<Response> {
    const key = ["bare", request.headers.get("Authorization") ?? ""];
    return Response.json(await kv.set(key, JSON.stringify(await request.json())));
  }
  console.log(`${server.url}/`);
  // Its input closes when the benchmark ends, however it ends.
  await new Response(Deno.stdin.readable).text();
  await server.close();
}

await runMain(main);
