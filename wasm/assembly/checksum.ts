// CRC-32, as in zip and PNG, taken four bytes at a time.

import { allocate, get, set } from "./memory";

const POLYNOMIAL: u32 = 0xedb88320;

/** Entry 256 * n + b is the remainder of byte b with n zero bytes after it. */
function makeTable(): usize {
  const table = allocate(4 * 256 * 4);
  for (let byte: u32 = 0; byte < 256; byte++) {
    let crc = byte;
    for (let zeros: u32 = 0; zeros < 4; zeros++) {
      for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (-(crc & 1) & POLYNOMIAL);
      set(table, 256 * zeros + byte, crc);
    }
  }
  return table;
}

export function checksum(start: usize, length: u32): u32 {
  const table = makeTable();
  const end = start + length;
  let crc: u32 = ~0;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    crc ^= load<u32>(at);
    crc = get(table, 768 + (crc & 255)) ^ get(table, 512 + ((crc >> 8) & 255)) ^
      get(table, 256 + ((crc >> 16) & 255)) ^ get(table, crc >> 24);
  }
  for (; at < end; at++) crc = (crc >> 8) ^ get(table, (crc ^ load<u8>(at)) & 255);
  return ~crc;
}
