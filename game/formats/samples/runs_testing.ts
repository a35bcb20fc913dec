/** Plays a sample run. It is bundled for browsers too, so it is handed all that it needs. */
import { loadEngine } from "../../../wasm/engine.ts";
import { replay } from "../../rules/playback.ts";
import { parseChallenge } from "../challenge.ts";

/** The engine and the first edition, in base64. */
export interface Files {
  readonly engine: string;
  readonly english: string;
}

/** The whole final state of each run, as JSON. */
export async function finalStates(runs: readonly string[], files: Files): Promise<string[]> {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const engine = await loadEngine(bytesOf(files.engine));
  const edition = { engine, english: engine.open(bytesOf(files.english)) };
  return runs.map((run) => JSON.stringify(replay(parseChallenge(run), edition).state));
}
