// Writes the compiled file that file.ts reads.

import type { Alphabet } from "./alphabet.ts";
import { DictionaryError } from "./errors.ts";
import { checksumOf, FOLD_ACCENTS, HEADER, headerBytes, MAGIC, sectionsOf } from "./file.ts";
import { install } from "./instance.ts";
import { type Contents, INNER_TIERS, KEEP_ALL, type Marks } from "./tiers.ts";

export function writeFile(module: WebAssembly.Module, { graph, marks }: Contents): Uint8Array {
  const [packer] = install(module, graph);
  const packed = packer.exports.pack(graph.edges, graph.nodes);
  const contents = new Map<string, Uint8Array | undefined>([
    ["graph", packer.bytes(packed, packer.exports.packedLength.value)],
    ...INNER_TIERS.map((tier, index) => [tier, marks[index]] as const),
    ["alphabet", writeAlphabet(graph.alphabet)],
  ]);
  // The oldest version that can hold it, so that as many releases as possible can open it.
  const version = contents.get("familiar")?.length || contents.get("alphabet")?.length ? 2 : 1;
  const sections = sectionsOf(version).map((name) => contents.get(name) ?? KEEP_ALL);

  let offset = headerBytes(version);
  const file = new Uint8Array(sections.reduce((sum, { length }) => sum + length, offset));
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setUint32(HEADER.version, version, true);
  header.setUint32(HEADER.length, file.length, true);
  header.setUint32(HEADER.words, graph.words, true);
  for (const [index, section] of sections.entries()) {
    header.setUint32(HEADER.sections + 4 * index, section.length, true);
    file.set(section, offset);
    offset += section.length;
  }
  header.setUint32(HEADER.checksum, checksumOf(packer, packer.write(file), file.length), true);
  return file;
}

function writeAlphabet({ letters, foldAccents, isAscii }: Alphabet): Uint8Array {
  if (isAscii) return new Uint8Array();
  const text = new TextEncoder().encode(letters.join(""));
  return Uint8Array.of(foldAccents ? FOLD_ACCENTS : 0, ...text);
}

const CONTINUES = 255;

/** Marks the words of `inner` among those of `outer`. Both are sorted and have no repeats. */
export function markWords(outer: readonly string[], inner: readonly string[], tier: string): Marks {
  const bytes: number[] = [];
  let keeping = true;
  let run = 0;
  const endRun = (): void => {
    for (; run >= CONTINUES; run -= CONTINUES) bytes.push(CONTINUES);
    bytes.push(run);
    run = 0;
    keeping = !keeping;
  };

  let found = 0;
  for (const word of outer) {
    const kept = word === inner[found];
    if (kept !== keeping) endRun();
    if (kept) found++;
    run++;
  }
  if (!keeping) endRun();
  if (found < inner.length) {
    const message = `The ${tier} tier has "${inner[found]}", which the tier around it lacks.`;
    throw new DictionaryError("bad-word", message);
  }
  return Uint8Array.from(bytes);
}
