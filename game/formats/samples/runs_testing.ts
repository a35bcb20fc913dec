/** Plays a sample run. It is bundled for browsers too, so it is handed all that it needs. */
import { loadCore } from "../../../wasm/core.ts";
import { replay } from "../../rules/playback.ts";
import { editionOf } from "../../rules/session.ts";
import { parseChallenge } from "../challenge.ts";
import { readEditionFiles } from "../edition_files.ts";

/** The engine's core, and the files of the editions by name, in base64. */
export interface Files {
  readonly engine: string;
  readonly editions: Readonly<Record<string, string>>;
}

/** The whole final state of each run, as JSON. */
export async function finalStates(runs: readonly string[], files: Files): Promise<string[]> {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const engine = await loadCore(bytesOf(files.engine));
  const read = (name: string) => Promise.resolve(bytesOf(files.editions[name] ?? ""));
  return await Promise.all(runs.map(async (run) => {
    const recording = parseChallenge(run);
    const edition = await readEditionFiles(editionOf(recording.setup), engine, read);
    return JSON.stringify(replay(recording, edition).state);
  }));
}
