// Finds the words that can be traced through linked tiles, each tile used once.
//
// The walk goes through the dictionary in its own order, and carries all the paths that spell the
// letters so far. So each word is found once, and nothing has to be sorted.

import { allLetters, firstOf, Letters, MAX_LETTERS, only } from "./alphabet";
import { edgeAfter, endsWord } from "./edge";
import { lettersAfter, rootEdge } from "./graph";
import { allocate, enlarge } from "./memory";
import { emitAndGoOn, flush, spell, startOutput } from "./output";

/** Bounds on the work: the paths tried in all, and the bytes of those held at once. */
const MAX_STEPS: i32 = 100_000_000;
const MAX_PATH_BYTES: u32 = 32 << 20;

const GOLDEN_RATIO: u32 = 0x9e3779b1;

@unmanaged
class Tile {
  /** The letters that it can stand for, and those that its neighbours can. */
  letters: Letters;
  around: Letters;
  /** Its bit in a path's `used`. With over 64 tiles, some have the same. */
  bit: u64;
  linkCount: u32;
  /** A cell such as Qu is several tiles, of which a word has all or none. */
  canStart: bool;
  canEnd: bool;

  static of(index: u32): Tile {
    return changetype<Tile>(tiles + index * TILE_BYTES);
  }

  /** One of at most eight neighbours. */
  link(index: u32): Tile {
    return load<Tile>(changetype<usize>(this) + (index << 2), LINKS);
  }

  /** A bit for each link to `letter`. */
  linksTo(letter: u32): u32 {
    return load<u8>(changetype<usize>(this) + letter, LINKS_BY_LETTER);
  }
}

const LINKS: u32 = 32;
const LINKS_BY_LETTER: u32 = LINKS + 8 * 4;
const TILE_BYTES: u32 = LINKS_BY_LETTER + 1 + MAX_LETTERS;

/** Paths lie one on another, and are named by how far up they lie, as the stack may move. */
@unmanaged
class Path {
  used: u64;
  last: Tile;
  /** The path that this one extends. The lowest is the empty one. */
  before: u32;

  static at(offset: u32): Path {
    return changetype<Path>(paths + offset);
  }
}

const PATH_BYTES: u32 = 16;

let tiles: usize = 0;
let tileCount: u32 = 0;
let tileRoom: u32 = 0;
let paths: usize = 0;
let pathRoom: u32 = 0;
let stepsLeft: i32 = 0;

export function clearTiles(count: u32): void {
  if (count > tileRoom) {
    tileRoom = max(count, 2 * tileRoom);
    tiles = allocate(tileRoom * TILE_BYTES);
  }
  memory.fill(tiles, 0, count * TILE_BYTES);
  tileCount = count;
}

/** Letter 0 is a blank. A tile that is not set is a hole. */
export function setTile(index: u32, letter: u32, canStart: bool, canEnd: bool): void {
  const tile = Tile.of(index);
  tile.letters = letter === 0 ? allLetters : only(letter);
  // Scattered, or with a width of 64 each tile would have the bit of the one above it.
  tile.bit = <u64>1 << (tileCount <= 64 ? index : (index * GOLDEN_RATIO) >> 26);
  tile.canStart = canStart;
  tile.canEnd = canEnd;
}

/** Lets a path go from one tile to another, which has been set. */
export function linkTiles(from: u32, to: u32): void {
  const tile = Tile.of(from);
  const address = changetype<usize>(tile);
  const index = tile.linkCount++;
  store<Tile>(address + (index << 2), Tile.of(to), LINKS);
  tile.around |= Tile.of(to).letters;
  for (let letters = Tile.of(to).letters; letters !== 0; letters &= letters - 1) {
    store<u8>(address + firstOf(letters), tile.linksTo(firstOf(letters)) | (1 << index), LINKS_BY_LETTER);
  }
}

/** Makes room for paths up to `end`. Returns false if that is too many. */
function growPaths(end: u32): bool {
  if (end > MAX_PATH_BYTES) {
    stepsLeft = -1;
    return false;
  }
  const larger = min(2 * end, MAX_PATH_BYTES);
  paths = enlarge(paths, pathRoom, larger);
  pathRoom = larger;
  return true;
}

function passesThrough(offset: u32, tile: Tile): bool {
  for (; offset !== 0 && Path.at(offset).last !== tile; offset = Path.at(offset).before) stepsLeft--;
  return offset !== 0;
}

/** Tries each of `letters` after the paths from `start` to `end`. Returns false to stop. */
function walk(from: u32, letters: Letters, depth: u32, start: u32, end: u32): bool {
  const needed = end + 8 * (end - start);
  if (needed > pathRoom && !growPaths(needed)) return false;
  do {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    const after = lettersAfter(edge);
    let top = end;
    let around: Letters = 0;
    let canEnd: u32 = 0;
    for (let offset = start; offset < end; offset += PATH_BYTES) {
      const last = Path.at(offset).last;
      const used = Path.at(offset).used;
      for (let links = last.linksTo(letter); links !== 0; links &= links - 1) {
        const tile = last.link(ctz(links));
        if ((used & tile.bit) !== 0 && (tileCount <= 64 || passesThrough(offset, tile))) continue;
        const path = Path.at(top);
        path.used = used | tile.bit;
        path.last = tile;
        path.before = offset;
        // A path that can go no further is written, but not kept.
        top += PATH_BYTES & -<u32>((tile.around & after) !== 0);
        around |= tile.around;
        canEnd |= <u32>tile.canEnd;
      }
    }
    stepsLeft -= (end - start) / PATH_BYTES;
    if (!reach(edge, letter, depth, canEnd)) return false;
    if ((after & around) !== 0 && !walk(edge, after & around, depth + 1, end, top)) return false;
    letters &= letters - 1;
  } while (letters !== 0);
  return true;
}

/** Spells `letter`, and lists the word if there is one. Returns false to stop. */
@inline
function reach(edge: u32, letter: u32, depth: u32, canEnd: u32): bool {
  spell(letter, depth);
  return stepsLeft >= 0 && emitAndGoOn(<bool>(canEnd & <u32>endsWord(edge)), depth + 1);
}

/** Returns false if the tiles have too many paths to follow. */
export function listOnTiles(limit: u32): bool {
  startOutput(limit);
  stepsLeft = MAX_STEPS;
  const needed: u32 = (1 + tileCount) * PATH_BYTES;
  let going = needed <= pathRoom || growPaths(needed);
  for (let letters = lettersAfter(rootEdge); going && letters !== 0; letters &= letters - 1) {
    const letter = firstOf(letters);
    let top = PATH_BYTES;
    let around: Letters = 0;
    let canEnd: u32 = 0;
    for (let index: u32 = 0; index < tileCount; index++) {
      const tile = Tile.of(index);
      if ((tile.letters & only(letter)) === 0 || !tile.canStart) continue;
      const path = Path.at(top);
      path.used = tile.bit;
      path.last = tile;
      path.before = 0;
      top += PATH_BYTES;
      around |= tile.around;
      canEnd |= <u32>tile.canEnd;
    }
    const edge = edgeAfter(rootEdge, letter);
    const onward = lettersAfter(edge) & around;
    going = reach(edge, letter, 0, canEnd) && (onward === 0 || walk(edge, onward, 1, PATH_BYTES, top));
  }
  flush();
  return stepsLeft >= 0;
}
