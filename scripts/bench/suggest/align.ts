import {
  END,
  FIRST_LETTER_COST,
  MAX_SLIP_LENGTH,
  type Slips,
  START,
} from "../../../wasm/suggest/slips.ts";

export type Step = readonly [meant: string, typed: string];

export interface Alignment {
  readonly cost: number;
  /** The last step, and the alignment of all before it. */
  readonly step?: Step;
  readonly before?: Alignment;
}

/** The pieces of `text` that start at each place, the empty one first. */
export function piecesOf(text: string): string[][] {
  const letters = [START, ...text, END];
  return letters.map((_, at) =>
    Array.from(
      { length: 1 + Math.min(MAX_SLIP_LENGTH, letters.length - at) },
      (_, length) => letters.slice(at, at + length).join(""),
    )
  );
}

/** The cheapest way to turn `meant` into `typed`. Unlike the search, it tries every one. */
export function align(slips: Slips, meant: string, typed: string): Alignment {
  const [from, to] = [piecesOf(meant), piecesOf(typed)];
  const width = to.length + 1;
  const best = new Array<Alignment | undefined>((from.length + 1) * width);
  best[0] = { cost: 0 };
  from.forEach((meantPieces, row) =>
    to.forEach((typedPieces, column) => {
      const before = best[row * width + column];
      if (!before) return;
      const extra = row === 1 && column === 1 ? FIRST_LETTER_COST : 0;
      typedPieces.forEach((written, right) => {
        const costs = slips.get(written);
        meantPieces.forEach((piece, down) => {
          // Nothing comes before `START`.
          if (row === 0 && down * right === 0) return;
          const isSame = down === 1 && piece === written;
          const cost = before.cost + (isSame ? 0 : extra + (costs?.get(piece) ?? Infinity));
          const cell = (row + down) * width + column + right;
          if (cost < (best[cell]?.cost ?? Infinity)) {
            best[cell] = { cost, step: [piece, written], before };
          }
        });
      });
    })
  );
  return best.at(-1) ?? { cost: Infinity };
}

export function stepsOf({ step, before }: Alignment): Step[] {
  return step && before ? [...stepsOf(before), step] : [];
}
