// In the npm package, a browser gets scripts/pack/npm/fetch_file.ts in place of this.
import { readFile as read } from "node:fs/promises";

export function readFile(path: string | URL): Promise<Uint8Array> {
  // Deno's own function is kept for the errors that it throws, which programs test for.
  return "Deno" in globalThis ? Deno.readFile(path) : read(path);
}
