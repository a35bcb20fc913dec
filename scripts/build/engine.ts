import { fromRoot } from "../paths.ts";
import type { Step } from "./step.ts";

const OUTPUT = "engine.wasm";

// deno-fmt-ignore
const OPTIONS = [
  "--optimizeLevel", "3",
  "--runtime", "stub",
  "--enable", "reference-types",
  "--initialMemory", "2",
  "--noAssert",
  // An address is always 32 bits here.
  "--disableWarning", "201",
  "--use", "abort=",
];

/** Compiles the AssemblyScript in wasm/assembly. */
export const engineStep: Step = {
  name: "engine",
  inputs: ["wasm/assembly", "scripts/build/engine.ts"],
  async make() {
    // The compiler takes a second to load, and is seldom needed.
    const { main } = await import("assemblyscript/asc");
    const files: Record<string, Uint8Array | string> = {};
    const { error, stderr } = await main(
      ["index.ts", "--baseDir", fromRoot("wasm/assembly"), "--outFile", OUTPUT, ...OPTIONS],
      { writeFile: (name, contents) => void (files[name] = contents) },
    );
    if (error) throw new Error(`The engine does not compile: ${error.message}\n${stderr}`);
    return files;
  },
};
