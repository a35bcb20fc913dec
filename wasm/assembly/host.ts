// What the module needs from JavaScript. Engines that have the string builtins compile the first
// two inline; elsewhere the binding supplies them as ordinary functions.

@external("wasm:js-string", "length")
export declare function lengthOf(text: externref): i32;

@external("wasm:js-string", "charCodeAt")
export declare function charCodeAt(text: externref, index: i32): u32;

/** Hands over found words, each after a byte that gives its length. */
@external("host", "takeWords")
export declare function takeWords(start: usize, length: u32, count: u32): void;

/** Throws in JavaScript, so it never returns. */
@external("host", "fail")
export declare function fail(fault: Fault): void;

/** In the order of `FAULTS` in ../errors.ts. */
export const enum Fault {
  TooLarge,
  Malformed,
}
