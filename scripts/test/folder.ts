import { after } from "node:test";

/** A new folder, with a space and an accent in its name, that is deleted after use. */
export function tempFolder(): { readonly path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "letter rain é " });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** A new folder that lasts until the tests of the calling file have ended. */
export function folderForFile(): string {
  const folder = tempFolder();
  after(folder[Symbol.dispose]);
  return folder.path;
}
