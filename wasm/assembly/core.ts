// The exports of core.wasm: what a game needs. ../instance.ts gives their types to TypeScript.

import { allocate } from "./memory";

export { letterTable, setAlphabet, setLetterBytes } from "./alphabet";
export { checksum } from "./checksum";
export { compile, wordCount } from "./compile";
export { indexGraph, prefetched, reserveGraph } from "./graph";
export { edgeCount, newSlots, nodeCount, slotCount } from "./layout";
export { listCompletions, query } from "./listing";
export { find, findAscii, firstEdge, follow, nextLetter, step } from "./lookup";
export { addTile, clearRack, readRack } from "./rack";
export { sampleLetter } from "./sample";
export { bestFrom, countFrom, listFrom, longestLength, setValue } from "./solve";
export { addMarks, keptCount, subset } from "./tiers";
export { unpack } from "./unpack";

/** Makes room for bytes from JavaScript, and returns their address. */
export function reserveBytes(length: u32): usize {
  return allocate(length);
}
