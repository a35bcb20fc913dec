/**
 * The package carries each built file as a module of gzipped base64. An `import()` is the only way
 * to name a file that Node, Deno and every bundler follow with no set-up.
 */
import type { BuiltFolder } from "../../../wasm/built.ts";

type Modules = Readonly<Record<string, () => Promise<{ default: string }>>>;

export function embeddedFolder(modules: Modules): BuiltFolder {
  return {
    list: () => Promise.resolve(Object.keys(modules)),
    async read(name) {
      const load = modules[name];
      if (!load) throw new Error(`The package has no file ${name}.`);
      const binary = atob((await load()).default);
      const gzipped = new Uint8Array(binary.length);
      for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
      const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    },
  };
}
