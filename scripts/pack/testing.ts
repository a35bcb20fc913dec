import assert from "node:assert/strict";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** Runs `body` in a new folder outside the checkout, with a space and an accent in its name. */
export async function inScratchFolder(body: (folder: string) => Promise<void>): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pluie d'été ")));
  try {
    await body(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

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

/** Starts a server, and gives `body` the address that it prints. */
export async function whileServing(
  program: string,
  options: Deno.CommandOptions,
  body: (url: string) => Promise<void>,
): Promise<void> {
  const child = new Deno.Command(program, { ...options, stdout: "piped" }).spawn();
  const output = child.stdout.pipeThrough(new TextDecoderStream());
  try {
    let printed = "";
    for await (const text of output.values({ preventCancel: true })) {
      if (/http:\S+\n/.test(printed += text)) break;
    }
    const [url] = printed.match(/http:\S+/) ?? assert.fail(`No address was printed: ${printed}`);
    await body(url);
  } finally {
    child.kill();
    await Promise.all([child.status, Array.fromAsync(output)]);
  }
}

/** Fails unless the server at `url` answers for its health, its page and the page's script. */
export async function assertServesGame(url: string): Promise<void> {
  async function get(path: string): Promise<string> {
    const response = await fetch(new URL(path, url));
    assert.equal(response.status, 200, path);
    return await response.text();
  }
  assert.equal(JSON.parse(await get("api/health")).storage, "file");
  const [, script = "no script"] = (await get("")).match(/<script type="module" src="(.*?)"/) ?? [];
  await get(script);
}
