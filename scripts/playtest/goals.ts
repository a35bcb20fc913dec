/** What the games are tuned to. A goal is judged only if the findings hold all that it needs. */
import { DIFFICULTIES } from "../../game/rules/settings.ts";
import type { DealerFigures } from "./dealer.ts";
import type { Findings } from "./playtest.ts";
import { type Entrant, findRow, type Row, SHORT_RUN_SECONDS } from "./rows.ts";
import { UP_TO_FIVE } from "./runs.ts";
import { capitalised, settingOf } from "./wording.ts";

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

/** A bound on one figure of one model's row. */
interface RowGoal extends Entrant, Bounds {
  readonly what: string;
  measure(row: Row, rows: readonly Row[]): number | undefined;
}

const WINS = { what: "wins", unit: "rate", measure: (row: Row) => row.winRate } as const;

const LASTS = { what: "lasts", unit: "seconds", measure: (row: Row) => row.medianSeconds } as const;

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
  ...survivalGoals("falldown"),
  ...survivalGoals("spelldown"),
];

export function judge(findings: Findings): Goal[] {
  const { rows } = findings;
  return [
    ...ROW_GOALS.flatMap(({ game, difficulty, player, what, measure, ...bounds }) => {
      const row = findRow(rows, { game, difficulty, player });
      return row ? goal(`${settingOf(row)}: ${player} ${what}`, measure(row, rows), bounds) : [];
    }),
    ...dealerGoals(findings),
    ...(findings.hands ?? []).flatMap(({ difficulty, keptRate }) =>
      goal(`Hand, ${capitalised(difficulty)}: deals that keep their promise`, keptRate, {
        unit: "rate",
        atLeast: 1,
      })
    ),
    ...ladderGoals(findings),
    ...gameGoals(rows),
    ...cheapGoals(findings),
    ...stormGoals(findings),
  ];
}

/** The goal, or none if it was not measured. */
function goal(name: string, exact: number | undefined, bounds: Bounds): Goal[] {
  if (exact === undefined) return [];
  // A difference of two rates can be out in its last bit, which must not decide a goal.
  const measured = Number(exact.toFixed(9));
  const met = measured >= (bounds.atLeast ?? -Infinity) && measured <= (bounds.atMost ?? Infinity);
  return [{ name, measured, ...bounds, met }];
}

function passes(level: number): Pick<RowGoal, "what" | "unit" | "measure"> {
  const measure = (row: Row) => row.passRateByLevel?.[level - 1];
  return { what: `passes level ${level}`, unit: "rate", measure };
}

function survivalGoals(game: "falldown" | "spelldown"): RowGoal[] {
  const casual = { game, difficulty: "normal", player: "casual" } as const;
  return [{
    ...casual,
    ...LASTS,
    atLeast: 90,
    atMost: 180,
  }, {
    ...casual,
    what: `lasts under ${SHORT_RUN_SECONDS} s`,
    unit: "rate",
    atMost: 0.02,
    measure: (row) => row.shortRunRate,
  }, {
    ...casual,
    player: "expert",
    ...OUTLASTS_CASUAL,
    atLeast: 1.5,
  }];
}

/** The dealer is judged on the difficulty where it does worst. */
function dealerGoals({ dealer, winnability }: Findings): Goal[] {
  const worst = (name: string, atLeast: number, measure: (figures: DealerFigures) => number) => {
    const measured = dealer.length > 0 ? Math.min(...dealer.map(measure)) : undefined;
    return goal(`Rain: ${name}, at worst`, measured, { unit: "rate", atLeast });
  };
  return [
    ...goal("Rain, Normal: seeds won with common words", winnability?.winRate, {
      unit: "rate",
      atLeast: 1,
    }),
    ...goal("Rain, Normal: their fewest points to spare", winnability?.narrowestMargin, {
      unit: "count",
      atLeast: 0,
    }),
    ...worst("the sky holds a word of 5+", 0.995, ({ holdsWordOf }) => holdsWordOf[5]),
    ...worst("the sky holds a word of 6+", 0.98, ({ holdsWordOf }) => holdsWordOf[6]),
    // Other languages have other dear letters, some of which are scarcer than this in their words.
    ...dealer.some(({ language }) => language !== "en")
      ? []
      : worst("J, Q, X and Z among tiles", 0.01, ({ rareLetterRate }) => rareLetterRate),
  ];
}

function ladderGoals({ ladder }: Findings): Goal[] {
  return ladder.flatMap((rung) => {
    const name = `${settingOf(rung)}: ${rung.player} beats ${rung.against}`;
    return goal(name, rung.winRate, { unit: "rate", atLeast: 0.6 });
  });
}

/** Every run ends, and nobody gets further on a harder setting. */
function gameGoals(rows: readonly Row[]): Goal[] {
  const none = { unit: "count", atMost: 0 } as const;
  const timed = rows.filter(({ medianSeconds }) => medianSeconds !== undefined);
  return [...Map.groupBy(timed, (row) => capitalised(row.game))].flatMap(([game, rows]) => {
    const unended = rows.reduce((sum, row) => sum + row.unendedRuns, 0);
    const rank = (row: Row) => DIFFICULTIES.indexOf(row.difficulty);
    const upsets = rows.flatMap((easier) =>
      rows.filter((row) => row.player === easier.player && rank(row) > rank(easier))
        .map((harder) => getsFurther(harder, easier))
    );
    const upsetCount = upsets.length > 0 ? upsets.filter(Boolean).length : undefined;
    return [
      ...goal(`${game}: runs that never end`, unended, none),
      ...goal(`${game}: cases of a harder setting going better`, upsetCount, none),
    ];
  });
}

function getsFurther(row: Row, other: Row): boolean {
  const figuresOf = ({ medianSeconds = 0, passRateByLevel = [] }: Row) => [
    medianSeconds,
    ...passRateByLevel,
  ];
  const others = figuresOf(other);
  return figuresOf(row).some((figure, index) => figure > (others[index] ?? Infinity));
}

/**
 * The best cheap strategy of each game and difficulty scores no more than the expert; in Storm, far
 * less.
 */
function cheapGoals({ rows, cheap }: Findings): Goal[] {
  return [...Map.groupBy(cheap.filter(({ player }) => player !== UP_TO_FIVE), settingOf)].flatMap(
    ([setting, tried]) => {
      const best = tried.reduce((a, b) => b.score.median > a.score.median ? b : a);
      const name = `${setting}: best cheap score against the expert's`;
      return goal(name, shareOfExpert(best, rows), {
        unit: "ratio",
        atMost: best.game === "storm" ? 0.4 : 1,
      });
    },
  );
}

function stormGoals({ rows, cheap }: Findings): Goal[] {
  const ends = [...rows, ...cheap].flatMap(({ game, seconds }) =>
    game === "storm" && seconds ? [seconds.highest] : []
  );
  return [
    ...cheap.filter(({ player }) => player === UP_TO_FIVE).flatMap((row) =>
      goal(
        `${settingOf(row)}: stopping at five letters, against the expert`,
        shareOfExpert(row, rows),
        { unit: "ratio", atMost: 0.7 },
      )
    ),
    ...goal("Storm: the longest run", ends.length > 0 ? Math.max(...ends) : undefined, {
      unit: "seconds",
      atMost: 25 * 60,
    }),
  ];
}

/** A row's median score over the expert's at the same game and difficulty. */
export function shareOfExpert(row: Row, rows: readonly Row[]): number | undefined {
  return ratio(row.score.median, findRow(rows, { ...row, player: "expert" })?.score.median);
}

function ratio(of: number | undefined, to: number | undefined): number | undefined {
  return of === undefined || !to ? undefined : of / to;
}
