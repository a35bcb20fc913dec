import { listFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { isTest } from "./imports.ts";

/** Every file under `folder`, by its path from the root. */
export function filesIn(folder: string): string[] {
  return listFiles(fromRoot(folder)).map((path) => `${folder}/${path}`);
}

/** The TypeScript under `folders`, but for tests and wasm/assembly, which its own compiler checks. */
export function sourcesIn(...folders: readonly string[]): string[] {
  return folders.flatMap(filesIn)
    .filter((path) => /\.tsx?$/.test(path) && !isTest(path) && !path.startsWith("wasm/assembly/"));
}
