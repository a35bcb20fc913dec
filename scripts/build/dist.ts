import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, type BrotliOptions, constants, gzip } from "node:zlib";
import { type Files, holds, toBytes, writeFiles } from "../files.ts";

const COMPRESSIBLE = /\.(html|js|css|json|txt|svg|wasm|dawg|bin|webmanifest)$/;

/** A dictionary is many short streams, which small blocks suit: they save 1.5% of it. */
const DICTIONARY_BROTLI = {
  params: { [constants.BROTLI_PARAM_LGWIN]: 16, [constants.BROTLI_PARAM_LGBLOCK]: 16 },
};

/** Definitions are most of the text. This packs them 13 times as fast, and a tenth larger. */
const DEFINITIONS_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function brotliOptions(path: string): BrotliOptions {
  if (path.endsWith(".dawg")) return DICTIONARY_BROTLI;
  return path.startsWith("assets/definitions-") ? DEFINITIONS_BROTLI : {};
}

export function contentHash(files: Files): string {
  const hash = createHash("sha256");
  for (const [path, content] of Object.entries(files)) hash.update(path).update(content);
  return hash.digest("hex").slice(0, 10);
}

/** Makes `folder` hold `files`, with brotli and gzip copies beside them, and nothing else. */
export async function writeDist(folder: string, files: Files): Promise<void> {
  // A server may be reading, so a file that is right already is left alone. Its name does not
  // prove that it is, as an interrupted build may have cut it short.
  const stale = Object.entries(files).filter(([path, content]) =>
    !holds(join(folder, path), content)
  );
  // The page comes last, once all that it names exists.
  for (const areAssets of [true, false]) {
    const batch = stale.filter(([path]) => path.startsWith("assets/") === areAssets);
    await Promise.all(batch.map(([path, content]) => write(folder, path, content)));
  }
  removeStale(folder, Object.keys(files));
}

async function write(folder: string, path: string, content: Uint8Array | string): Promise<void> {
  const bytes = toBytes(content);
  if (COMPRESSIBLE.test(path)) {
    writeFiles(folder, {
      [`${path}.br`]: await promisify(brotliCompress)(bytes, brotliOptions(path)),
      [`${path}.gz`]: await promisify(gzip)(bytes, { level: 9 }),
    });
  }
  writeFiles(folder, { [path]: bytes });
}

/** Deeper folders are named by their content, so only the top two levels can hold stale files. */
function removeStale(folder: string, paths: readonly string[]): void {
  for (const parent of ["", "assets/"]) {
    const wanted = new Set(
      paths.filter((path) => path.startsWith(parent))
        .map((path) => path.slice(parent.length).split("/")[0]),
    );
    for (const name of readdirSync(join(folder, parent))) {
      if (wanted.has(name.replace(/\.(br|gz)$/, ""))) continue;
      rmSync(join(folder, parent, name), { recursive: true, force: true });
    }
  }
}
