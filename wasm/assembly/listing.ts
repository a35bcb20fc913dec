// Lists the words below a place in the graph, in alphabetical order.

import { firstOf, Letters } from "./alphabet";
import { edgeAfter, endsWord, letterOf } from "./edge";
import { lettersAfter, rootEdge } from "./graph";
import { emitAndGoOn, flush, startOutput } from "./output";
import { queryLetter } from "./query";
import { spell } from "./spelling";

/** Lists the words that go on from `from` by one of `letters`. Returns false once there are enough. */
export function listAfter(from: u32, letters: Letters, depth: u32): bool {
  while (letters !== 0) {
    const letter = firstOf(letters);
    const edge = edgeAfter(from, letter);
    spell(letter, depth);
    if (!emitAndGoOn(endsWord(edge), depth + 1)) return false;
    const onward = lettersAfter(edge);
    letters &= letters - 1;
    if (letters === 0) {
      from = edge;
      letters = onward;
      depth++;
    } else if (onward !== 0 && !listAfter(edge, onward, depth + 1)) {
      return false;
    }
  }
  return true;
}

/** Lists the words that start with the `length` letters of the query. */
export function listCompletions(length: u32, limit: u32): void {
  let edge = rootEdge;
  for (let index: u32 = 0; index < length; index++) {
    const letter = queryLetter(index);
    edge = edgeAfter(edge, letter);
    if (letter === 0 || letterOf(edge) !== letter) return;
    spell(letter, index);
  }
  startOutput(limit);
  if (emitAndGoOn(endsWord(edge), length)) listAfter(edge, lettersAfter(edge), length);
  flush();
}
