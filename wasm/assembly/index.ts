// The module's exports. ../instance.ts gives their types to TypeScript.

import { allocate } from "./memory";

export { checksum } from "./checksum";
export { addWords, finishCompile, startCompile, wordCount } from "./compile";
export { indexGraph, prefetched, reserveGraph } from "./graph";
export { edgeCount, newSlots, nodeCount, slotCount } from "./layout";
export { firstEdge, follow, has, hasPrefix, isWord, nextLetters } from "./lookup";
export { pack, packedLength } from "./pack";
export { sampleLetter } from "./sample";
export { bestFrom, countFrom, listFrom, longestLength, setValue } from "./solve";
export { keptCount, subset } from "./subset";
export { unpack } from "./unpack";

/** Makes room for bytes from JavaScript, and returns their address. */
export function reserveBytes(length: u32): usize {
  return allocate(length);
}
