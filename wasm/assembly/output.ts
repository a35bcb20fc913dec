// Words on their way to JavaScript. They go in batches, so a list of any length needs little memory.

import { isAscii, letterBytes } from "./alphabet";
import { MAX_LENGTH } from "./graph";
import { takeWords } from "./host";
import { allocate, get } from "./memory";

const EACH_BYTE: u64 = 0x0101010101010101;

/** A letter is spelled with these bits flipped, which makes 1 to 26 the characters a to z. */
export const TO_ASCII: u32 = 96;

/**
 * The word that a search is spelling. It is always read and written eight letters at a time: a
 * processor stalls when it reads eight bytes of which one has only just been written.
 */
const spelling = memory.data(MAX_LENGTH + 8, 8);

/** How many of the eight letters in `chunk` are those in `chars`. */
function matches(chunk: u64, chars: u64): u32 {
  // Adding 127 sets the top bit of every byte that is not 0.
  return <u32>popcnt(~((chunk ^ chars) + 127 * EACH_BYTE) & (128 * EACH_BYTE));
}

/** Cuts the word to `index` letters, and adds `letter`. */
@inline
export function spell(letter: u32, index: u32): void {
  const last = index & ~7;
  const shift = <u64>(index & 7) << 3;
  const kept = load<u64>(last, spelling) & ((1 << shift) - 1);
  store<u64>(last, kept | (<u64>(letter ^ TO_ASCII) << shift), spelling);
}

/** How often the word, whose last letter is at `index`, has `letter`. */
@inline
export function usesOf(letter: u32, index: u32): u32 {
  const chars = <u64>(letter ^ TO_ASCII) * EACH_BYTE;
  let uses = matches(load<u64>(spelling), chars);
  for (let at: u32 = 8; at <= index; at += 8) uses += matches(load<u64>(at, spelling), chars);
  return uses;
}

/** A power of two, so that one bit tells a full batch. */
const BATCH_BYTES: u32 = 1 << 14;
const ONE_WORD: u32 = 1 << 16;
const SPACE: u8 = 32;

/** The word that fills a batch may run past its end, and is copied eight bytes at a time. */
const batch = memory.data(BATCH_BYTES + MAX_LENGTH + 8, 16);
/** The batch's count of words in the high half and of bytes in the low: one addition moves both. */
let filled: u32 = 0;
/** How many more words are wanted, before those in the batch. */
let room: u32 = 0;

export function startOutput(limit: u32): void {
  room = limit;
}

/**
 * Adds the first `length` letters spelled to the batch, after their length. They are copied even if
 * not `wanted`, which costs less than a branch that the processor cannot predict.
 */
@inline
export function emitIf(wanted: bool, length: u32): void {
  const to = filled % ONE_WORD;
  store<u64>(to, (load<u64>(spelling) << 8) | length, batch);
  for (let at: u32 = 7; at < length; at += 8) store<u64>(to + at, load<u64>(at, spelling), batch + 1);
  filled += (ONE_WORD + 1 + length) & -<u32>wanted;
}

/** Whether the batch must be flushed before another word. */
export function isFull(): bool {
  return (filled & BATCH_BYTES) !== 0;
}

@inline
function wantsMore(): bool {
  return (!isFull() && filled / ONE_WORD < room) || flush();
}

/** `emitIf`, with a flush when that is due. Returns whether more words are wanted. */
@inline
export function emitAndGoOn(wanted: bool, length: u32): bool {
  emitIf(wanted, length);
  return wantsMore();
}

/** `emitAndGoOn` for a word that is spelled out at `word`, after its length. */
@inline
export function emitWordAndGoOn(word: usize): bool {
  const to = filled % ONE_WORD;
  const start = load<u64>(word);
  const length = <u32>start & 255;
  store<u64>(to, start, batch);
  store<u64>(to, load<u64>(word, 8), batch + 8);
  for (let at: u32 = 16; at <= length; at += 8) store<u64>(to + at, load<u64>(word + at), batch);
  filled += ONE_WORD + 1 + length;
  return wantsMore();
}

/** Forgets the words not yet handed over. */
export function discard(): void {
  filled = 0;
}

/** Where a batch in any other alphabet than a to z becomes UTF-8, with a space before each word. */
let text: usize = 0;

/** Writes the batch's first `length` bytes to `text`, and returns how many bytes that takes. */
function writeText(length: u32): u32 {
  if (text === 0) text = allocate(4 * (BATCH_BYTES + MAX_LENGTH + 8));
  let to = text;
  for (let at: u32 = 0; at < length; ) {
    store<u8>(to++, SPACE);
    for (const end = at + 1 + load<u8>(at++, batch); at < end; at++) {
      const bytes = get(letterBytes, load<u8>(at, batch) ^ TO_ASCII);
      store<u32>(to, bytes);
      to += 4 - (clz(bytes) >> 3);
    }
  }
  return <u32>(to - text);
}

let isKept = false;

/** Whether batches stay here, each in newly allocated memory, in place of going to JavaScript. */
export function keepOutput(keeps: bool): void {
  isKept = keeps;
}

/** Is given a word in the batch, and says whether it is wanted. */
type Filter = (word: usize) => bool;
let filter: Filter | null = null;

export function filterOutput(wanted: Filter | null): void {
  filter = wanted;
}

function dropUnwanted(isWanted: Filter): void {
  const end = batch + filled % ONE_WORD;
  discard();
  for (let word = batch, next = batch; word < end; word = next) {
    next = word + 1 + load<u8>(word);
    if (!isWanted(word)) continue;
    memory.copy(batch + filled % ONE_WORD, word, next - word);
    filled += ONE_WORD + <u32>(next - word);
  }
}

/** Hands the batch over, and returns whether more words are wanted. */
export function flush(): bool {
  const isWanted = filter;
  if (isWanted) dropUnwanted(isWanted);
  const count = min(filled / ONE_WORD, room);
  room -= count;
  const bytes = filled % ONE_WORD;
  discard();
  if (isKept) {
    // Cleared meanwhile, so that running out of memory does not leave it set.
    isKept = false;
    memory.copy(allocate(bytes), batch, bytes);
    isKept = true;
  } else if (count > 0) {
    const length = isAscii ? bytes : writeText(bytes);
    takeWords(batch, count, isAscii ? batch : text, length);
  }
  return room > 0;
}
