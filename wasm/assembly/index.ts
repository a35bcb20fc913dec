// The exports of engine.wasm: the core, and the searches that no game needs to start.
//
// The optimiser inlines small functions unasked, so `@inline` marks only those that it might not.

export * from "./core";

export { listAnagrams } from "./anagrams";
export { BLOCK_BYTES } from "./block";
export { clearTiles, linkTiles, listOnTiles, setTile } from "./grid";
export { indexOfQuery, listFromIndex } from "./listing";
export { blockAddress, checkBlock } from "./lookup";
export { listNear, readQuery } from "./near";
export { pack, packedLength } from "./pack";
export { addPlace, addStar, clearPattern, exclude, include } from "./pattern";
export { countMatching, listMatching, listMatchingFrom } from "./matching";
export { listSuggestions, setTyped } from "./suggest";
export { prepareOutlook, ratePrefix } from "./suggest_outlook";
export { countTiers } from "./tiers";
