// The compiled file: a header, the packed graph, and the marks of each inner tier.
// docs/dictionary.md gives the format in full.

import { DictionaryError } from "./errors.ts";
import { builtGraph, type Graph, install, SLOT_BYTES } from "./graph.ts";
import { Instance } from "./instance.ts";
import { INNER_TIERS, type Marks } from "./tiers.ts";

const MAGIC = Uint8Array.of(0x89, 0x44, 0x41, 0x57, 0x47, 0x0d, 0x0a, 0x1a);
export const FORMAT_VERSION = 1;

/** Where the header's 32-bit numbers lie. The checksum covers everything after itself. */
export const HEADER = { version: 8, checksum: 12, length: 16, words: 20, sections: 24 } as const;
const SECTIONS = 1 + INNER_TIERS.length;
export const HEADER_BYTES = HEADER.sections + 4 * SECTIONS;

export interface Contents {
  readonly graph: Graph;
  /** For each of `INNER_TIERS`. */
  readonly marks: readonly Marks[];
}

export function writeFile(module: WebAssembly.Module, { graph, marks }: Contents): Uint8Array {
  const [packer] = install(module, graph);
  const packed = packer.exports.pack(graph.slots.length / SLOT_BYTES, graph.edges, graph.nodes);
  const sections = [packer.bytes(packed, packer.exports.packedLength.value), ...marks];

  const file = new Uint8Array(sections.reduce((sum, { length }) => sum + length, HEADER_BYTES));
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setUint32(HEADER.version, FORMAT_VERSION, true);
  header.setUint32(HEADER.length, file.length, true);
  header.setUint32(HEADER.words, graph.words, true);
  let offset = HEADER_BYTES;
  for (const [index, section] of sections.entries()) {
    header.setUint32(HEADER.sections + 4 * index, section.length, true);
    file.set(section, offset);
    offset += section.length;
  }
  header.setUint32(HEADER.checksum, checksumOf(packer, packer.write(file), file.length), true);
  return file;
}

export function readFile(module: WebAssembly.Module, file: Uint8Array): Contents {
  checkHeader(file);
  const unpacker = new Instance(module);
  const start = unpacker.write(file);
  if (checksumOf(unpacker, start, file.length) !== numberAt(file, HEADER.checksum)) {
    throw damaged("its checksum does not match");
  }

  const graphLength = numberAt(file, HEADER.sections);
  let offset = HEADER_BYTES + graphLength;
  const marks = INNER_TIERS.map((_, index) => {
    const from = offset;
    offset += numberAt(file, HEADER.sections + 4 * (index + 1));
    // A copy: the caller may reuse `file`, and a Node buffer's `slice` would only be a view.
    return new Uint8Array(file.subarray(from, offset));
  });
  if (offset !== file.length) throw damaged("its sections do not add up to its length");

  const words = numberAt(file, HEADER.words);
  const root = unpacker.exports.unpack(start + HEADER_BYTES, graphLength, words);
  return { graph: builtGraph(unpacker, root, words), marks };
}

function checkHeader(file: Uint8Array): void {
  if (MAGIC.some((byte, index) => index < file.length && file[index] !== byte)) {
    throw new DictionaryError("not-a-dictionary", "This is not a compiled dictionary file.");
  }
  if (file.length < HEADER_BYTES) throw cutShort(file.length, `at least ${HEADER_BYTES}`);

  const version = numberAt(file, HEADER.version);
  if (version > FORMAT_VERSION) {
    throw new DictionaryError(
      "newer-version",
      `The dictionary file has format version ${version}, and this release reads up to ` +
        `${FORMAT_VERSION}. Open it with a newer release.`,
    );
  }
  if (version === 0) throw damaged("it has no format version");

  const length = numberAt(file, HEADER.length);
  if (file.length < length) throw cutShort(file.length, String(length));
  if (file.length > length) throw damaged(`it has ${file.length} bytes instead of ${length}`);
}

function numberAt(file: Uint8Array, offset: number): number {
  return new DataView(file.buffer, file.byteOffset).getUint32(offset, true);
}

function checksumOf(instance: Instance, start: number, length: number): number {
  return instance.exports.checksum(start + HEADER.length, length - HEADER.length) >>> 0;
}

function cutShort(found: number, expected: string): DictionaryError {
  const message = `The dictionary file is cut short: it has ${found} bytes of ${expected}.`;
  return new DictionaryError("cut-short", message);
}

function damaged(cause: string): DictionaryError {
  return new DictionaryError("damaged", `The dictionary file is damaged: ${cause}.`);
}
