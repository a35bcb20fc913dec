import { createHash } from "node:crypto";
import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Files, listFiles, readText, writeFiles } from "../files.ts";
import { BUILD_DIR, fromRoot } from "../paths.ts";

/** One cached part of the build. It runs again only when one of its inputs has changed. */
export interface Step {
  /** The output goes to `.build/<name>/`. */
  readonly name: string;
  /** Files and folders, from the project's root, that the output depends on. */
  readonly inputs: readonly string[];
  make(): Files | Promise<Files>;
}

/** A hash of the names and contents of a step's inputs, and of the pinned packages. */
function fingerprint(inputs: readonly string[]): string {
  const hash = createHash("sha256");
  for (const input of [...inputs, "deno.lock"]) {
    const paths = statSync(fromRoot(input)).isDirectory()
      ? listFiles(fromRoot(input)).map((path) => `${input}/${path}`)
      : [input];
    for (const path of paths.filter((path) => !path.endsWith("_test.ts"))) {
      hash.update(path).update(Deno.readFileSync(fromRoot(path)));
    }
  }
  return hash.digest("hex");
}

/** Runs `step` if its output is stale, and returns the folder that holds the output. */
export async function runStep(step: Step): Promise<string> {
  const folder = join(BUILD_DIR, step.name);
  const stampFile = `${folder}.stamp`;
  const stamp = fingerprint(step.inputs);
  if (existsSync(folder) && readText(stampFile) === stamp) return folder;
  console.error(`Building ${step.name}`);
  const files = await step.make();
  // The stamp goes first and comes back last, so an interrupted build is seen as stale.
  rmSync(stampFile, { force: true });
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  Deno.writeTextFileSync(stampFile, stamp);
  return folder;
}
