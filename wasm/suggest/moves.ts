import type { Alphabet } from "../alphabet.ts";
import type { Instance } from "../instance.ts";
import { FIRST_LETTER_COST, MAX_SLIP_LENGTH, type Slips, START } from "./slips.ts";

// As in assembly/suggest.ts, which describes the layout. Places in a table count 32 bits each.
const [LETTER_MARK, NO_LETTER, LAST_MOVE] = [64, 64, 255];
const [BANDS, BAND_SHIFT] = [16, 3];
const [OFFSETS_AT, LISTS_AT] = [2 * BANDS, 2 * BANDS + 33];

/** A slip that fits a text at some place, and takes `taken` of its letters. */
interface Move {
  readonly meant: readonly string[];
  readonly taken: number;
  readonly cost: number;
}

/** The slips that fit the start of `ahead`, which may be `START`. */
function movesFor(slips: Slips, [...ahead]: string): Move[] {
  const skipped = Number(ahead[0] === START);
  const moves: Move[] = [];
  for (let taken = skipped; taken <= ahead.length; taken++) {
    for (const [meant, cost] of slips.get(ahead.slice(0, taken).join("")) ?? []) {
      moves.push({ meant: [...meant].slice(skipped), taken: taken - skipped, cost });
    }
  }
  return moves;
}

function packMoves(moves: Move[], { numberOf }: Alphabet): Uint8Array {
  const lists = Array.from({ length: NO_LETTER + 1 }, (): number[] => []);
  const table = new Uint32Array(LISTS_AT + moves.length + lists.length);
  for (const { meant, taken, cost } of moves.sort((a, b) => a.cost - b.cost)) {
    // `END` is outside the alphabet, and so has the number 0.
    const [first = NO_LETTER, ...rest] = meant.map(numberOf);
    const letters = rest.reduceRight((all, letter) => all << 7 | LETTER_MARK | letter, 0);
    lists[first]?.push(letters << 11 | taken << 8 | cost);
    for (let band = cost >> BAND_SHIFT; band < BANDS && first !== NO_LETTER; band++) {
      const half = 2 * band + (first >> 5);
      table[half] = (table[half] ?? 0) | 1 << first;
    }
  }
  const offsets = new Uint16Array(table.buffer, OFFSETS_AT * table.BYTES_PER_ELEMENT);
  let end = LISTS_AT;
  lists.forEach((list, letter) => {
    offsets[letter] = end * table.BYTES_PER_ELEMENT;
    for (const move of list) table[end++] = move;
    table[end++] = LAST_MOVE;
  });
  return new Uint8Array(table.buffer);
}

/** Gives the address of each place's moves, which it writes when a text first needs them. */
export function moveTables(instance: Instance, slips: Slips) {
  /** By the longest typed side that fits, since any other that does is a start of that. */
  const addresses = new Map<string, number>();

  function longestFit(before: string, typed: readonly string[], index: number): string {
    let longest = before;
    const end = Math.min(index + MAX_SLIP_LENGTH, typed.length);
    for (let ahead = before; index < end; index++) {
      ahead += typed[index];
      if (slips.has(ahead)) longest = ahead;
    }
    return longest;
  }

  function write(key: string, moves: Move[]): number {
    const address = instance.write(packMoves(moves, instance.alphabet));
    addresses.set(key, address);
    return address;
  }

  return {
    at(typed: readonly string[], index: number): number {
      const ahead = longestFit("", typed, index);
      return addresses.get(ahead) ?? write(ahead, movesFor(slips, ahead));
    },
    /** For a word's first letter. */
    first(typed: readonly string[]): number {
      const anchored = longestFit(START, typed, 0);
      const ahead = longestFit("", typed, 0);
      const key = `${anchored} ${ahead}`;
      return addresses.get(key) ?? write(key, [
        ...movesFor(slips, anchored),
        ...movesFor(slips, ahead).map((move) => ({ ...move, cost: move.cost + FIRST_LETTER_COST })),
      ]);
    },
  };
}
