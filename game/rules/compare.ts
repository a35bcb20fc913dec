/** Where a try at a word went wrong. */

export type Step =
  | { readonly kind: "right"; readonly typed: string; readonly wanted: string }
  | { readonly kind: "wrong"; readonly typed: string; readonly wanted: string }
  | { readonly kind: "extra"; readonly typed: string }
  | { readonly kind: "missing"; readonly wanted: string };

/** Lines `typed` up with `wanted`, letter by letter, with as few mistakes as can be. */
export function compare(
  typed: ArrayLike<string>,
  wanted: ArrayLike<string>,
  isSame = (typed: string, wanted: string): boolean => typed === wanted,
): Step[] {
  const pairAt = (i: number, j: number) => ({ typed: typed[i] ?? "", wanted: wanted[j] ?? "" });
  const isRight = (i: number, j: number) => isSame(typed[i] ?? "", wanted[j] ?? "");
  // The mistakes in what is left of the two, from each pair of places on.
  const width = wanted.length + 1;
  const left: number[] = [];
  const at = (i: number, j: number): number =>
    i > typed.length || j > wanted.length ? Infinity : left[i * width + j] ?? 0;
  const paired = (i: number, j: number): number => at(i + 1, j + 1) + Number(!isRight(i, j));
  for (let i = typed.length; i >= 0; i--) {
    for (let j = wanted.length; j >= 0; j--) {
      if (i === typed.length && j === wanted.length) continue;
      left[i * width + j] = Math.min(paired(i, j), at(i + 1, j) + 1, at(i, j + 1) + 1);
    }
  }

  const steps: Step[] = [];
  for (let i = 0, j = 0; i < typed.length || j < wanted.length;) {
    if (at(i, j) === paired(i, j)) {
      steps.push({ kind: isRight(i, j) ? "right" : "wrong", ...pairAt(i++, j++) });
    } else if (at(i, j) === at(i + 1, j) + 1) {
      steps.push({ kind: "extra", typed: typed[i++] ?? "" });
    } else {
      steps.push({ kind: "missing", wanted: wanted[j++] ?? "" });
    }
  }
  return steps;
}

/** Whether `typed` was meant for `wanted`: at least half of the longer of them is right. */
export function isTryAt(typed: string, wanted: string): boolean {
  const right = compare(typed, wanted).filter(({ kind }) => kind === "right").length;
  return right * 2 >= Math.max(typed.length, wanted.length);
}
