import { edgeAfter, endsWord, isLetter, letterOf, letterOfChar, lettersAfter, rootEdge } from "./graph";
import { charCodeAt, lengthOf } from "./host";

/** The edge that `text` leads to from `edge`, or 0 if no word goes that way. */
@inline
export function follow(edge: u32, text: externref): u32 {
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const letter = letterOfChar(charCodeAt(text, i));
    if (!isLetter(letter)) return 0;
    edge = edgeAfter(edge, letter);
    if (letterOf(edge) !== letter) return 0;
  }
  return edge;
}

export function has(word: externref): bool {
  return endsWord(follow(rootEdge, word));
}

export function hasPrefix(text: externref): bool {
  return follow(rootEdge, text) !== 0;
}

export function firstEdge(): u32 {
  return rootEdge;
}

export function isWord(edge: u32): bool {
  return endsWord(edge);
}

export function nextLetters(edge: u32): u32 {
  return lettersAfter(edge);
}
