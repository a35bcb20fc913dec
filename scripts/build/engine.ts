import { SIMD_SECTION } from "../../wasm/simd.ts";
import { toBytes } from "../files.ts";
import { fromRoot } from "../paths.ts";
import type { Step } from "./cache.ts";

/** Older browsers refuse to compile more than this without an `await`. */
const MAX_SIMD_BYTES = 4096;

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

async function compile(entry: string, ...options: string[]): Promise<Uint8Array> {
  // The compiler takes a second to load, and is seldom needed.
  const { main } = await import("assemblyscript/asc");
  let wasm = new Uint8Array();
  const args = [entry, "--baseDir", fromRoot("wasm/assembly"), "--outFile", "out.wasm"];
  const { error, stderr } = await main([...args, ...OPTIONS, ...options], {
    writeFile: (_, contents) => void (wasm = Uint8Array.from(toBytes(contents))),
  });
  if (error) throw new Error(`The engine does not compile: ${error.message}\n${stderr}`);
  return wasm;
}

/** A section that a Wasm module may end with, and that the runtime passes over. */
function customSection(name: string, content: Uint8Array): number[] {
  const body = [name.length, ...toBytes(name), ...content];
  if (body.length > MAX_SIMD_BYTES) {
    throw new Error(`The ${name} module is over ${MAX_SIMD_BYTES} bytes.`);
  }
  // The length takes two bytes of seven bits.
  return [0, 128 | body.length & 127, body.length >> 7, ...body];
}

/**
 * Compiles the AssemblyScript in wasm/assembly: the whole engine, which carries the SIMD module
 * inside it, and the part of it that the page needs to start a game.
 */
export const engineStep: Step = {
  name: "engine",
  inputs: ["wasm/assembly", "wasm/simd.ts", "scripts/build/engine.ts"],
  async make() {
    const main = await compile("index.ts");
    const simd = await compile("simd.ts", "--enable", "simd", "--importMemory", "--noExportMemory");
    return {
      "engine.wasm": Uint8Array.from([...main, ...customSection(SIMD_SECTION, simd)]),
      "core.wasm": await compile("core.ts"),
    };
  },
};
