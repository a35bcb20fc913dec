import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fromRoot } from "../../paths.ts";

const SOURCE = fromRoot("scripts/bench/dictionary/dawgdic.cpp");
const SYMBOLS = {
  build: { parameters: ["buffer", "u32"], result: "bool" },
  has_each: { parameters: ["buffer", "buffer", "u32", "buffer"], result: "void" },
} as const;

const packed = (words: readonly string[]) => new TextEncoder().encode(`${words.join("\0")}\0`);

/** The library, or `undefined` without a C++ compiler and dawgdic's headers. */
function compile(): Deno.DynamicLibrary<typeof SYMBOLS> | undefined {
  const folder = Deno.makeTempDirSync();
  try {
    const library = join(folder, "dawgdic.so");
    const flags = ["-O3", "-march=native", "-shared", "-fPIC"];
    const { status } = spawnSync("c++", [...flags, SOURCE, "-o", library]);
    return status === 0 ? Deno.dlopen(library, SYMBOLS) : undefined;
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/**
 * A job that looks `queries` up among `words` in native code. Both are ASCII. It is spared what
 * `hasEach` must do besides: copying the text in, finding its words, and folding their case.
 */
export function nativeLookups(
  words: readonly string[],
  queries: readonly string[],
): (() => Uint8Array) | undefined {
  const native = compile()?.symbols;
  if (!native) return undefined;
  if (!native.build(packed(words), words.length)) throw new Error("dawgdic refused the words.");
  const text = packed(queries);
  let end = 0;
  const starts = Uint32Array.from(queries, ({ length }) => (end += length + 1) - length - 1);
  const answers = new Uint8Array(queries.length);
  return () => {
    native.has_each(text, starts, queries.length, answers);
    return answers;
  };
}
