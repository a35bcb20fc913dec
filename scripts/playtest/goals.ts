/** What the games are tuned to. A goal is judged only if the findings hold all that it needs. */
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import type { DealerFigures } from "./dealer.ts";
import type { Findings } from "./playtest.ts";
import {
  capitalised,
  type Entrant,
  findRow,
  type Row,
  settingOf,
  SHORT_RUN_SECONDS,
} from "./rows.ts";
import { UP_TO_FIVE } from "./runs.ts";

interface Bounds {
  readonly unit: "rate" | "seconds" | "ratio" | "count";
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Goal extends Bounds {
  readonly name: string;
  readonly measured: number;
  readonly met: boolean;
}

/** A goal's name, its figure if that was measured, and its bounds. */
type Test = readonly [name: string, measured: number | undefined, bounds: Bounds];

/** A bound on one figure of one model's row. */
interface RowGoal extends Entrant, Bounds {
  readonly what: string;
  measure(row: Row, rows: readonly Row[]): number | undefined;
}

const ALWAYS: Bounds = { unit: "rate", atLeast: 1 };
const NEVER: Bounds = { unit: "count", atMost: 0 };

const WINS = { what: "wins", unit: "rate", measure: (row: Row) => row.winRate } as const;
const LASTS = { what: "lasts", unit: "seconds", measure: (row: Row) => row.medianSeconds } as const;

const ENDS_SOON = {
  what: `lasts under ${SHORT_RUN_SECONDS} s`,
  unit: "rate",
  measure: (row: Row) => row.shortRunRate,
} as const;

const OUTLASTS_CASUAL = {
  what: "outlasts casual",
  unit: "ratio",
  measure: (row: Row, rows: readonly Row[]) =>
    ratio(row.medianSeconds, findRow(rows, { ...row, player: "casual" })?.medianSeconds),
} as const;

const NO_CLIFF = {
  what: "is stopped by its worst level",
  unit: "rate",
  atMost: 0.35,
  measure: ({ passRateByLevel: rates = [] }: Row) =>
    Math.max(...rates.map((rate, index) => (rates[index - 1] ?? 1) - rate)),
} as const;

const ROW_GOALS: readonly RowGoal[] = [
  { game: "rain", difficulty: "easy", player: "child", ...passes(3), atLeast: 0.85 },
  { game: "rain", difficulty: "easy", player: "child", ...NO_CLIFF },
  { game: "rain", difficulty: "easy", player: "casual", ...WINS, atLeast: 0.7 },
  { game: "rain", difficulty: "hard", player: "casual", ...passes(1), atLeast: 0.8 },
  { game: "rain", difficulty: "hard", player: "expert", ...WINS, atLeast: 0.2, atMost: 0.6 },
  { game: "rain", difficulty: "hard", player: "expert", ...NO_CLIFF },
  { game: "storm", difficulty: "easy", player: "child", ...LASTS, atLeast: 120 },
  { game: "storm", difficulty: "normal", player: "casual", ...LASTS, atLeast: 120, atMost: 240 },
  { game: "storm", difficulty: "normal", player: "expert", ...OUTLASTS_CASUAL, atLeast: 2 },
  ...(["falldown", "spelldown"] as const).flatMap((game): RowGoal[] => [
    { game, difficulty: "normal", player: "casual", ...LASTS, atLeast: 90, atMost: 180 },
    { game, difficulty: "normal", player: "casual", ...ENDS_SOON, atMost: 0.02 },
    { game, difficulty: "normal", player: "expert", ...OUTLASTS_CASUAL, atLeast: 1.5 },
  ]),
];

function passes(level: number): Pick<RowGoal, "what" | "unit" | "measure"> {
  const measure = (row: Row) => row.passRateByLevel?.[level - 1];
  return { what: `passes level ${level}`, unit: "rate", measure };
}

export function judge(findings: Findings): Goal[] {
  const tests = [rowGoals, dealerGoals, gameGoals, cheapGoals].flatMap((of) => [...of(findings)]);
  return tests.flatMap(([name, exact, bounds]) => {
    // The least or the most of no figures is infinite.
    if (exact === undefined || Math.abs(exact) === Infinity) return [];
    // A difference of two rates can be out in its last bit, which must not decide a goal.
    const measured = Number(exact.toFixed(9));
    const { atLeast = -Infinity, atMost = Infinity } = bounds;
    return { name, measured, ...bounds, met: measured >= atLeast && measured <= atMost };
  });
}

function* rowGoals({ rows }: Findings): Generator<Test> {
  for (const { game, difficulty, player, what, measure, ...bounds } of ROW_GOALS) {
    const row = findRow(rows, { game, difficulty, player });
    if (row) yield [`${settingOf(row)}: ${player} ${what}`, measure(row, rows), bounds];
  }
}

function* dealerGoals({ dealer, winnability, hands = [], ladder }: Findings): Generator<Test> {
  const { winRate, narrowestMargin: margin } = winnability ?? {};
  yield ["Rain, Normal: seeds won with common words", winRate, ALWAYS];
  yield ["Rain, Normal: their fewest points to spare", margin, { unit: "count", atLeast: 0 }];
  const worst = (
    name: string,
    atLeast: number,
    rate: (of: DealerFigures) => number,
  ): Test => [`Rain: ${name}, at worst`, Math.min(...dealer.map(rate)), { unit: "rate", atLeast }];
  yield worst("the sky holds a word of 5+", 0.995, ({ holdsWordOf }) => holdsWordOf[5]);
  yield worst("the sky holds a word of 6+", 0.98, ({ holdsWordOf }) => holdsWordOf[6]);
  // Other languages have other dear letters, some of which are scarcer than this in their words.
  if (dealer.every(({ language }) => language === "en")) {
    yield worst("J, Q, X and Z among tiles", 0.01, ({ rareLetterRate }) => rareLetterRate);
  }
  for (const { difficulty, keptRate } of hands) {
    yield [`Hand, ${capitalised(difficulty)}: deals that keep their promise`, keptRate, ALWAYS];
  }
  for (const rung of ladder) {
    const name = `${settingOf(rung)}: ${rung.player} beats ${rung.against}`;
    yield [name, rung.winRate, { unit: "rate", atLeast: 0.6 }];
  }
}

/** Every run ends, and nobody gets further on a harder setting. */
function* gameGoals(findings: Findings): Generator<Test> {
  const timed = findings.rows.filter(({ seconds }) => seconds);
  const rank = (row: Row) => DIFFICULTIES.indexOf(row.difficulty);
  for (const [game, rows] of Map.groupBy(timed, (row) => capitalised(row.game))) {
    const unended = rows.reduce((sum, row) => sum + row.unendedRuns, 0);
    yield [`${game}: runs that never end`, unended, NEVER];
    const upsets = rows.flatMap((easier) =>
      rows.filter((row) => row.player === easier.player && rank(row) > rank(easier))
        .map((harder) => getsFurther(harder, easier))
    );
    if (upsets.length === 0) continue;
    yield [`${game}: cases of a harder setting going better`, upsets.filter(Boolean).length, NEVER];
  }
}

function getsFurther(row: Row, other: Row): boolean {
  const figuresOf = (row: Row) => [row.medianSeconds ?? 0, ...row.passRateByLevel ?? []];
  return figuresOf(row).some((figure, index) => figure > (figuresOf(other)[index] ?? Infinity));
}

/** No cheap strategy outscores the expert, and in Storm none comes near or lasts for ever. */
function* cheapGoals({ rows, cheap }: Findings): Generator<Test> {
  const share = (
    row: Row,
    what: string,
    atMost: number,
  ): Test => [`${settingOf(row)}: ${what}`, shareOfExpert(row, rows), { unit: "ratio", atMost }];
  const cheapest = cheap.filter(({ player }) => player !== UP_TO_FIVE);
  for (const tried of Map.groupBy(cheapest, settingOf).values()) {
    const best = tried.reduce((a, b) => b.score.median > a.score.median ? b : a);
    yield share(best, "best cheap score against the expert's", best.game === "storm" ? 0.4 : 1);
  }
  for (const row of cheap.filter(({ player }) => player === UP_TO_FIVE)) {
    yield share(row, "stopping at five letters, against the expert", 0.7);
  }
  const storms = [...rows, ...cheap].filter(({ game }) => game === "storm");
  const longest = Math.max(...storms.map(({ seconds }) => seconds?.highest ?? 0));
  yield ["Storm: the longest run", longest, { unit: "seconds", atMost: 25 * 60 }];
}

/** A row's median score over the expert's at the same game and difficulty. */
export function shareOfExpert(row: Row, rows: readonly Row[]): number | undefined {
  return ratio(row.score.median, findRow(rows, { ...row, player: "expert" })?.score.median);
}

function ratio(of: number | undefined, to: number | undefined): number | undefined {
  return of === undefined || !to ? undefined : of / to;
}
