// Reads the compiled file: a header, the packed graph, each inner tier's marks, and the alphabet.
// docs/dictionary.md gives the format in full.

import { type Alphabet, createAlphabet, DEFAULT_ALPHABET } from "./alphabet.ts";
import { damaged, DictionaryError } from "./errors.ts";
import { Instance } from "./instance.ts";
import { type Contents, INNER_TIERS, KEEP_ALL } from "./tiers.ts";

export const MAGIC = Uint8Array.of(0x89, 0x44, 0x41, 0x57, 0x47, 0x0d, 0x0a, 0x1a);
const FORMAT_VERSION = 2;

/** Where the header's 32-bit numbers lie. The checksum covers everything after itself. */
export const HEADER = { version: 8, checksum: 12, length: 16, words: 20, sections: 24 } as const;

/** The sections of version 1, and of version 2. One that a file lacks reads as empty. */
const FIRST_SECTIONS = ["graph", "clean", "common", "children"] as const;
const SECTIONS = [...FIRST_SECTIONS, "familiar", "alphabet"] as const;
type Section = typeof SECTIONS[number];

export const sectionsOf = (version: number): readonly Section[] =>
  version === 1 ? FIRST_SECTIONS : SECTIONS;
export const headerBytes = (version: number): number =>
  HEADER.sections + 4 * sectionsOf(version).length;

/** The bit of the alphabet section's first byte. */
export const FOLD_ACCENTS = 1;

export function readFile(module: WebAssembly.Module, file: Uint8Array): Contents {
  checkHeader(file);
  const sections = readSections(file);
  const unpacker = new Instance(module, readAlphabet(sections.get("alphabet")));
  const start = unpacker.write(file);
  if (checksumOf(unpacker, start, file.length) !== numberAt(file, HEADER.checksum)) {
    throw damaged("its checksum does not match");
  }
  // Copies, because the caller may reuse `file`.
  const marks = INNER_TIERS.map((tier) => sections.get(tier)?.slice() ?? KEEP_ALL);

  const words = numberAt(file, HEADER.words);
  const graphStart = start + headerBytes(numberAt(file, HEADER.version));
  const root = unpacker.exports.unpack(graphStart, numberAt(file, HEADER.sections), words);
  return { graph: unpacker.builtGraph(root, words), marks };
}

function readSections(file: Uint8Array): Map<Section, Uint8Array> {
  const version = numberAt(file, HEADER.version);
  const sections = new Map<Section, Uint8Array>();
  let offset = headerBytes(version);
  for (const [index, name] of sectionsOf(version).entries()) {
    sections.set(
      name,
      file.subarray(offset, offset += numberAt(file, HEADER.sections + 4 * index)),
    );
  }
  if (offset !== file.length) throw damaged("its sections do not add up to its length");
  return sections;
}

function readAlphabet(section: Uint8Array | undefined): Alphabet {
  if (!section?.length) return DEFAULT_ALPHABET;
  const [flags = 0] = section;
  if (flags > FOLD_ACCENTS) throw damaged("its alphabet folds in an unknown way");
  try {
    const alphabet = new TextDecoder("utf-8", { fatal: true }).decode(section.subarray(1));
    return createAlphabet({ alphabet, foldAccents: flags === FOLD_ACCENTS });
  } catch {
    throw damaged("its alphabet is not valid");
  }
}

function checkHeader(file: Uint8Array): void {
  if (MAGIC.some((byte, index) => index < file.length && file[index] !== byte)) {
    throw new DictionaryError("not-a-dictionary", "This is not a compiled dictionary file.");
  }
  if (file.length < headerBytes(1)) throw cutShort(file.length, `at least ${headerBytes(1)}`);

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
  if (length < headerBytes(version)) throw damaged("it is shorter than its header");
}

function numberAt(file: Uint8Array, offset: number): number {
  return new DataView(file.buffer, file.byteOffset).getUint32(offset, true);
}

export function checksumOf(instance: Instance, start: number, length: number): number {
  return instance.exports.checksum(start + HEADER.length, length - HEADER.length) >>> 0;
}

function cutShort(found: number, expected: string): DictionaryError {
  const message = `The dictionary file is cut short: it has ${found} bytes of ${expected}.`;
  return new DictionaryError("cut-short", message);
}
