// Memory is only ever handed out, never taken back: an instance serves one dictionary or one job,
// and the garbage collector frees it whole.

import { SLOTS } from "./edge";
import { fail, Fault } from "./host";

const PAGE_BITS = 16;
const CACHE_LINE: u64 = 64;
const MAX_BYTES: u64 = 1 << 30;

// The fixed buffers of `memory.data` must lie below the first allocation.
if (__heap_base > SLOTS) unreachable();

let top = SLOTS;

/** Returns the address of `size` zeroed bytes. */
export function allocate(size: u64): usize {
  const start = (<u64>top + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  const end = start + size;
  if (end > MAX_BYTES) fail(Fault.TooLarge);
  // Words are read sixteen bytes at a time, and so a little beyond their end.
  const missing = <i32>((end + 16) >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) fail(Fault.TooLarge);
  top = <usize>end;
  return <usize>start;
}

/** Copies the `size` bytes at `start` to a place with room for `larger`, and returns its address. */
export function enlarge(start: usize, size: u32, larger: u32): usize {
  const moved = allocate(larger);
  memory.copy(moved, start, size);
  return moved;
}

/** Element `index` of the array of 32-bit numbers at `array`. */
export function get(array: usize, index: u32): u32 {
  return load<u32>(array + (index << 2));
}

export function set(array: usize, index: u32, value: u32): void {
  store<u32>(array + (index << 2), value);
}

/** Adds `amount` to an element, and returns what it was before. */
export function add(array: usize, index: u32, amount: u32): u32 {
  const before = get(array, index);
  set(array, index, before + amount);
  return before;
}

/** For a counting sort: replaces the size of each of `count` groups by where it starts. */
export function sizesToStarts(sizes: usize, count: u32, start: u32): void {
  for (let group: u32 = 0; group < count; group++) {
    const size = get(sizes, group);
    set(sizes, group, start);
    start += size;
  }
}

/** Element `index` of the array of 64-bit numbers at `array`. */
export function get64(array: usize, index: u32): u64 {
  return load<u64>(array + (index << 3));
}

export function set64(array: usize, index: u32, value: u64): void {
  store<u64>(array + (index << 3), value);
}
