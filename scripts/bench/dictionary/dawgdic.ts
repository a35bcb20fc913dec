import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fromRoot } from "../../paths.ts";

const SOURCE = fromRoot("scripts/bench/dictionary/dawgdic.cpp");
const SYMBOLS = {
  build: { parameters: ["buffer", "u32"], result: "bool" },
  has_each: { parameters: ["buffer", "buffer", "u32", "buffer"], result: "void" },
} as const;

const packed = (words: readonly string[]) => new TextEncoder().encode(`${words.join("\0")}\0`);

/** The library, or why there is none. */
function compile(): Deno.DynamicLibrary<typeof SYMBOLS> | string {
  const folder = Deno.makeTempDirSync();
  try {
    const library = join(folder, "dawgdic.so");
    const flags = ["-O3", "-march=native", "-shared", "-fPIC"];
    const { status, error } = spawnSync("c++", [...flags, SOURCE, "-o", library]);
    if (error) return "it needs a C++ compiler, as `c++`";
    return status === 0
      ? Deno.dlopen(library, SYMBOLS)
      : "it needs its headers (Debian's `libdawgdic-dev`)";
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/**
 * Makes a job that looks queries up in native code. It is spared what `hasEach` must do besides:
 * copying the text in, finding its words, and folding their case.
 */
type NativeLookups = (queries: readonly string[]) => () => Uint8Array;

/** dawgdic with `words` in it, or why there is none. */
export function nativeLookups(words: readonly string[]): NativeLookups | string {
  const library = compile();
  if (typeof library === "string") return library;
  const native = library.symbols;
  if (!native.build(packed(words), words.length)) return "it refused the words";
  return (queries) => {
    const text = packed(queries);
    let end = 0;
    const starts = Uint32Array.from(queries, () => {
      const start = end;
      end = text.indexOf(0, start) + 1;
      return start;
    });
    const answers = new Uint8Array(queries.length);
    return () => {
      native.has_each(text, starts, queries.length, answers);
      return answers;
    };
  };
}
