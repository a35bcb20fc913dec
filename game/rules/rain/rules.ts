import { inDecentOrder } from "../decency.ts";
import { textOf } from "../letters.ts";
import { type Action, type Context, type Rules, TICKS_PER_SECOND, totalPoints } from "../rules.ts";
import { dealSky, dealUntil } from "./dealer.ts";
import { createFlood, hasFlooded, rise, sinkingAge, waterPercent } from "./flood.ts";
import { COUNTDOWN_SECONDS, OPENING_TICKS, planLevel, RAIN_SETTINGS } from "./levels.ts";
import { RAIN_QUIZ } from "./quiz.ts";
import { BATCH_TICKS, RAIN_1, type RainSpec, STORM_1 } from "./spec.ts";
import {
  batchesLeft,
  countedRounds,
  isLevelPassed,
  type Rain,
  RAIN_COMMANDS,
  type RainState,
  roundScore,
  secondsLeft,
  timesPlayedAgain,
} from "./state.ts";
import { putBackTile, submitWord, takeTile } from "./word.ts";

const TIME_LOW_SECONDS = 5;

export const RAIN: Rules<Rain> = createRain(RAIN_1);
export const STORM: Rules<Rain> = createRain(STORM_1);

export function createRain(spec: RainSpec): Rules<Rain> {
  const isStorm = spec.tuning.normal.storm !== undefined;
  return {
    game: spec.game,
    version: spec.version,
    spec,
    settings: RAIN_SETTINGS,
    commands: RAIN_COMMANDS,
    takesOwnWords: true,
    quiz: RAIN_QUIZ,
    maxRankedMoves: isStorm ? 10_000 : 20_000,
    allowsRanking: ({ calm, nonstop, ownWords }) => !calm && !nonstop && ownWords.length === 0,
    inRoom: ({ minutes }) => ({
      settings: { nonstop: minutes },
      ticks: isStorm ? undefined : (minutes ?? 0) * (OPENING_TICKS + spec.levelTicks),
    }),
    start: (context) => openLevel(1, [], context),
    act,
    tick,
    pace({ phase }) {
      if (phase === "opening" || phase === "playing") return "running";
      return phase === "over" ? "over" : "waiting";
    },
    isFinished(state) {
      const { level, levels } = state.round.plan;
      const hasNext = isLevelPassed(state) && level < levels;
      return state.phase === "over" || (state.phase === "scoreboard" && !hasNext);
    },
    outcome(state) {
      const words = countedRounds(state).flatMap((round) => round.words);
      return {
        score: totalPoints(words),
        words: words.map(({ word, points }) => ({ word, points })),
        rankable: timesPlayedAgain(state) <= spec.rankedRetries,
      };
    },
    ghostScore,
    // A storm is dealt as it goes.
    tickWork: isStorm ? 3 : undefined,
    workOf(command, { ownWords }) {
      if (command === "advance") return 150;
      // A word with an open blank is tried with every letter.
      if (command === "submit" && isStorm) return 30;
      return command === "again" || command === "continue" ? 1000 + ownWords.length : undefined;
    },
  };
}

function act(state: RainState, action: Action<Rain>, context: Context<Rain>): boolean {
  if (state.phase === "scoreboard") return leaveScoreboard(state, action, context);
  if (state.phase === "opening") return false;
  if (typeof action === "number") return takeTile(state, action, context);
  if (action === "undo") return putBackTile(state, context);
  if (action === "submit") return submitWord(state, context);
  if (action !== "advance" || state.phase !== "calm") return false;
  moveSky(state, BATCH_TICKS, context);
  announceSky(state, context);
  return true;
}

function tick(state: RainState, context: Context<Rain>): void {
  if (state.phase === "opening") return countDown(state, context);
  moveSky(state, 1, context);
  if (state.clock % TICKS_PER_SECOND !== 0 || state.phase !== "playing") return;
  const seconds = secondsLeft(state);
  if (seconds <= TIME_LOW_SECONDS) context.emit({ type: "time-low", seconds });
}

function ghostScore(
  { round: { plan, attempt }, clock }: RainState,
  ghost: RainState,
): number | undefined {
  // If the ghost did not play this level as often, its best round sets the pace.
  const round =
    ghost.finished.find((round) => round.plan.level === plan.level && round.attempt === attempt) ??
      countedRounds(ghost)[plan.level - 1];
  return round && totalPoints(round.words.filter(({ at }) => at <= clock));
}

function openLevel(
  level: number,
  finished: RainState["finished"],
  context: Context<Rain>,
): RainState {
  const { rules, seed, lexicon, settings, emit } = context;
  const plan = planLevel(rules.spec, settings, level);
  const attempt = finished.filter((round) => round.plan.level === level).length;
  const round = { plan, attempt, sky: dealSky({ seed, lexicon, plan, attempt }), words: [] };
  const state: RainState = {
    phase: "opening",
    clock: -OPENING_TICKS,
    round,
    finished,
    released: 0,
    falling: [],
    word: [],
    flood: plan.storm ? createFlood(plan.storm) : null,
  };
  emit({ type: "level-opened", level, target: plan.target });
  if (settings.calm) {
    // Nobody waits for a countdown or an empty sky: Calm opens with the sky full.
    Object.assign(state, { phase: "calm", clock: 0 });
    moveSky(state, Math.floor((plan.fallTicks - 1) / BATCH_TICKS) * BATCH_TICKS, context);
    announceSky(state, context);
  }
  return state;
}

function countDown(state: RainState, context: Context<Rain>): void {
  const seconds = -++state.clock / TICKS_PER_SECOND;
  if (state.clock === 0) {
    state.phase = "playing";
    context.emit({ type: "level-started" });
    moveSky(state, 0, context);
  } else if (Number.isInteger(seconds) && seconds <= COUNTDOWN_SECONDS) {
    context.emit({ type: "countdown", seconds });
  }
}

function moveSky(state: RainState, ticks: number, context: Context<Rain>): void {
  const { falling, round: { plan, sky } } = state;
  state.clock += ticks;
  if (state.flood) rise(state.flood, state.clock, ticks, context);
  dealUntil(sky, plan, state.clock, context);
  while (falling[0] && state.clock - falling[0].bornAt >= sinkingAge(state)) {
    context.emit({ type: "sank", tile: falling[0] });
    falling.shift();
  }
  let next = sky.drops[state.released];
  while (next && next.bornAt <= state.clock) {
    falling.push(next);
    next = sky.drops[++state.released];
  }
  if (state.clock >= plan.ticks || hasFlooded(state)) endLevel(state, context);
}

function announceSky(state: RainState, { emit, lexicon }: Context<Rain>): void {
  if (state.phase !== "calm") return;
  const tiles = inDecentOrder(lexicon, state.falling);
  const water = state.flood && { waterPercent: waterPercent(state.flood) };
  emit({
    type: "sky-moved",
    letters: textOf(tiles),
    tiles,
    batchesLeft: batchesLeft(state),
    ...water,
  });
}

function endLevel(state: RainState, context: Context<Rain>): void {
  submitWord(state, context);
  state.phase = "scoreboard";
  state.falling = [];
  state.finished.push(state.round);
  const score = roundScore(state.round);
  context.emit({ type: "level-ended", passed: isLevelPassed(state), score });
  if (context.settings.nonstop) moveOn(state, !state.flood, context);
}

function leaveScoreboard(state: RainState, action: Action<Rain>, context: Context<Rain>): boolean {
  const passed = isLevelPassed(state);
  if (action === "again" && passed) {
    Object.assign(state, openLevel(state.round.plan.level, state.finished, context));
  } else if (action === "continue") {
    moveOn(state, passed, context);
  } else {
    return false;
  }
  return true;
}

function moveOn(state: RainState, passed: boolean, context: Context<Rain>): void {
  const { level, levels } = state.round.plan;
  if (passed && level < levels) {
    Object.assign(state, openLevel(level + 1, state.finished, context));
  } else {
    state.phase = "over";
    context.emit({ type: "run-ended", won: passed });
  }
}
