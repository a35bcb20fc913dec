import type { Files } from "../files.ts";

/** One cached part of the build. It runs again only when one of its inputs has changed. */
export interface Step {
  /** The output goes to `.build/<name>/`. */
  readonly name: string;
  /** Files and folders, from the project's root, that the output depends on. */
  readonly inputs: readonly string[];
  make(): Files | Promise<Files>;
}
