import { join, posix } from "node:path";
import { deno } from "../deno.ts";
import type { Files } from "../files.ts";
import { fromRoot } from "../paths.ts";

const RELATIVE_IMPORT = /"(\.[^"]*)\.ts"/g;

/** The `.d.ts` files of `entries` and of all that their types refer to, by path from the root. */
export async function declarationsOf(entries: readonly string[]): Promise<Files> {
  const folder = Deno.makeTempDirSync();
  try {
    await emit(entries, folder);
    const files: Files = {};
    const modules = new Set(entries.map((path) => path.replace(/\.ts$/, "")));
    for (const module of modules) {
      const text = Deno.readTextFileSync(join(folder, `${module}.d.ts`));
      for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) {
        modules.add(posix.join(posix.dirname(module), path));
      }
      files[`${module}.d.ts`] = text.replace(RELATIVE_IMPORT, '"$1.js"');
    }
    return files;
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

async function emit(entries: readonly string[], folder: string): Promise<void> {
  // `deno task check` checks the types, which this compiler cannot: it does not know Deno's.
  // deno-fmt-ignore
  const { success, stdout, stderr } = await deno([
    "run", "--allow-all", fromRoot("node_modules/@typescript/native-preview/bin/tsgo"), ...entries,
    "--declaration", "--emitDeclarationOnly", "--noCheck", "--allowImportingTsExtensions",
    "--module", "nodenext", "--target", "esnext", "--rootDir", ".", "--outDir", folder,
  ]).output();
  const report = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  if (!success) throw new Error(`The library's types could not be written:\n${report}`);
}
