/**
 * What the build has made, read from `.build/`. The npm package has another module in place of this
 * one, which carries the same files inside it (scripts/pack/library.ts).
 */

/** The output of one step of the build. */
export interface BuiltFolder {
  list(): Promise<string[]>;
  read(name: string): Promise<Uint8Array>;
}

function builtFolder(step: string): BuiltFolder {
  async function built<T>(read: (url: URL) => Promise<T>, name = ""): Promise<T> {
    const path = `.build/${step}/${name}`;
    try {
      return await read(new URL(`../${path}`, import.meta.url));
    } catch (cause) {
      if (!(cause instanceof Deno.errors.NotFound)) throw cause;
      throw new Error(`${path} is missing. Run \`deno task build\` first.`, { cause });
    }
  }
  return {
    list: () => built((url) => Array.fromAsync(Deno.readDir(url), ({ name }) => name)),
    read: (name) => built(Deno.readFile, name),
  };
}

export const engineFiles: BuiltFolder = builtFolder("engine");
export const dictionaryFiles: BuiltFolder = builtFolder("dictionary");
export const definitionsFiles: BuiltFolder = builtFolder("definitions");
