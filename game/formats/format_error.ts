/** What is wrong with something stored or sent. */
export type FormatProblem = "cut-short" | "damaged" | "newer" | "too-large";

export class FormatError extends Error {
  override name = "FormatError";

  constructor(readonly problem: FormatProblem, message: string) {
    super(message);
  }
}
