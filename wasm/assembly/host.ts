// What the module needs from JavaScript. Engines that have the string builtins compile the first
// two inline; elsewhere the binding supplies them as ordinary functions.

@external("wasm:js-string", "length")
export declare function lengthOf(text: externref): i32;

@external("wasm:js-string", "charCodeAt")
export declare function charCodeAt(text: externref, index: i32): u32;

/** Hands over found words, as letters, each word after its length, and as `length` bytes of text. */
@external("host", "takeWords")
export declare function takeWords(batch: usize, count: u32, text: usize, length: u32): void;

/** Throws in JavaScript, so it never returns. */
@external("host", "fail")
export declare function fail(fault: Fault): void;

/** `throwFault` in ../errors.ts words these. */
export const enum Fault {
  TooLarge,
  Malformed,
}
