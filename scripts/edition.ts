import { join } from "node:path";
import { readEditionFiles } from "../game/formats/edition_files.ts";
import { currentEdition, type Edition, type EditionId } from "../game/rules/lexicon.ts";
import { openEngine } from "../wasm/mod.ts";
import { BUILD_DIR } from "./paths.ts";

/** An edition of the word lists as the build left it. By default, the newest English one. */
export async function openEdition(id: EditionId = currentEdition()): Promise<Edition> {
  const read = (name: string) => Deno.readFile(join(BUILD_DIR, "dictionary", name));
  return await readEditionFiles(id, await openEngine(), read);
}
