// The exports of engine.wasm: the core, and the searches that no game needs to start.

export * from "./core";

export { listAnagrams } from "./anagrams";
export { BLOCK_BYTES } from "./block";
export { clearTiles, linkTiles, listOnTiles, setTile } from "./grid";
export { listNear, readQuery } from "./near";
export { indexOfQuery, listFromIndex } from "./numbering";
export { pack, packedLength } from "./pack";
export { addPlace, addStar, clearPattern, exclude, include } from "./pattern";
export { countMatching, listMatching, listMatchingFrom } from "./matching";
export { listSuggestions, setTyped } from "./suggest";
export { prepareOutlook, ratePrefix } from "./suggest_outlook";
export { blockAddress, checkBlock } from "./text";
export { countTiers } from "./tiers";
