/** What the command line gives in place of the usual input. */
export interface Options {
  /** A word list or a compiled dictionary, and how to read the list. */
  readonly wordsFile?: string;
  readonly alphabet?: string;
  readonly foldAccents?: boolean;
  /** A text whose words are looked up. */
  readonly queriesFile?: string;
  /** Words and their misspellings, for the suite `suggest`. */
  readonly misspellingsFile?: string;
}

/** Tells the reader something about the case, such as why a peer is missing. */
export type Note = (text: string) => void;

/** A bound on the ratio of two figures of one run: `figures[of] / figures[to]`. */
export interface Goal {
  readonly of: string;
  readonly to: string;
  readonly bound: "at least" | "at most";
  readonly must?: number;
  readonly aim: number;
}

/** One figure for each thing compared, by its name. Lower is better. */
export type Figures = Readonly<Record<string, number>>;

/** One row of a table. */
export interface Case<Input = Options> {
  readonly name: string;
  readonly unit: string;
  readonly goal?: Goal;
  run(input: Input, note: Note): Figures | Promise<Figures>;
}

/** One table. `--write-docs` puts it between the two `<!-- bench: name -->` lines of the docs. */
export interface Suite {
  readonly name: string;
  readonly cases: readonly Case[];
  /** What each thing compared is, by its name. */
  readonly legend?: Readonly<Record<string, string>>;
}

export interface Verdict extends Goal {
  readonly ratio: number;
  readonly met: "aim" | "must" | "neither";
}

export interface Result {
  readonly name: string;
  readonly unit: string;
  readonly figures: Figures;
  readonly goal?: Verdict;
  readonly notes: readonly string[];
}

export async function runCase(benchCase: Case, options: Options): Promise<Result> {
  const { name, unit, goal } = benchCase;
  const notes: string[] = [];
  const figures = await benchCase.run(options, (text) => notes.push(text));
  // A peer that is not installed has no figure.
  const canJudge = goal && goal.of in figures && goal.to in figures;
  return { name, unit, figures, goal: canJudge ? judge(goal, figures) : undefined, notes };
}

export function judge(goal: Goal, figures: Figures): Verdict {
  const ratio = (figures[goal.of] ?? NaN) / (figures[goal.to] ?? NaN);
  const meets = (limit: number): boolean =>
    goal.bound === "at least" ? ratio >= limit : ratio <= limit;
  const met = meets(goal.aim) ? "aim" : meets(goal.must ?? NaN) ? "must" : "neither";
  return { ...goal, ratio, met };
}

/** `make`, but only once for each key: for what several cases need, and takes long to make. */
export function once<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as Made;
}
