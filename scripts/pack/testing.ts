import assert from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";
import type { ServerProcess } from "../../game/server/testing.ts";

/** The environment of a user whose home is `home`, and who has Deno but none of its caches. */
export function userAt(home: string): Record<string, string> {
  return {
    HOME: home,
    USERPROFILE: home,
    LOCALAPPDATA: home,
    XDG_DATA_HOME: "",
    DENO_DIR: join(home, "deno cache"),
    DENO_INSTALL_ROOT: join(home, "commands"),
    DENO_NO_UPDATE_CHECK: "1",
    NO_COLOR: "1",
    PATH: [dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter),
  };
}

/** What a command printed. Fails if the command does. */
export async function outputOf(command: Deno.Command): Promise<string> {
  const { success, stdout, stderr } = await command.output();
  const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  assert.ok(success, output);
  return output;
}

/** Fails unless `server` answers for its health, its page and the page's script. Then stops it. */
export async function assertServesGame(server: ServerProcess): Promise<void> {
  async function get(path: string): Promise<string> {
    const response = await fetch(`${server.url}/${path}`);
    assert.equal(response.status, 200, path);
    return await response.text();
  }
  try {
    assert.equal(JSON.parse(await get("api/health")).storage, "file");
    await get((await get("")).match(/<script type="module" src="(.*?)"/)?.[1] ?? "no script");
  } finally {
    // Unlike SIGKILL, `deno task` passes this on to the server.
    await server.stop("SIGTERM");
  }
}
