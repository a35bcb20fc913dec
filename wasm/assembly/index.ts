// The module's exports. ../instance.ts gives their types to TypeScript.

import { allocate } from "./memory";

export { letterTable, setAlphabet, setLetterBytes } from "./alphabet";
export { BLOCK_BYTES } from "./block";
export { checksum } from "./checksum";
export { compile, wordCount } from "./compile";
export { indexGraph, prefetched, reserveGraph } from "./graph";
export { clearTiles, linkTiles, listOnTiles, setTile } from "./grid";
export { edgeCount, newSlots, nodeCount, slotCount } from "./layout";
export { find, findAscii, firstEdge, follow, nextLetter, step } from "./lookup";
export { addToQuery, clearQuery, listNear } from "./near";
export { pack, packedLength } from "./pack";
export { addPlace, addStar, clearPattern, exclude, include, listMatching } from "./pattern";
export { addTile, clearRack } from "./rack";
export { sampleLetter } from "./sample";
export { bestFrom, countFrom, listFrom, longestLength, setValue } from "./solve";
export { keptCount, subset } from "./subset";
export { blockAddress, checkBlock } from "./text";
export { unpack } from "./unpack";

/** Makes room for bytes from JavaScript, and returns their address. */
export function reserveBytes(length: u32): usize {
  return allocate(length);
}
