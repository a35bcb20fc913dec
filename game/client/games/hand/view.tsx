import type { VNode } from "preact";
import { leaderOf, playComputerAhead, roundsOf, totalOf } from "../../../players/hand/match.ts";
import { currentRules } from "../../../rules/games.ts";
import { bestPlay } from "../../../rules/hand/offers.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import {
  type Attempt,
  firstAttempts,
  type Hand,
  type HandEvent,
  wordsOf,
} from "../../../rules/hand/state.ts";
import { refusalNow } from "../../../rules/hand/turn.ts";
import { textOf } from "../../../rules/letters.ts";
import { bestWord, type ScoredWord, totalPoints } from "../../../rules/rules.ts";
import { createSetup, type Session } from "../../../rules/session.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { HelpPage } from "../../play/help/help_page.tsx";
import { Lesson, type LessonPlan, spellingAdvice } from "../../play/help/lesson.tsx";
import { useLive } from "../../play/hooks.ts";
import { typingKeys } from "../../play/hud/typing.tsx";
import { settingsFromLink } from "./link.ts";
import { HandOver, Review } from "./review.tsx";
import { createHandScene } from "./scene.ts";
import { Series } from "./series.tsx";
import { HandSettingsFields } from "./settings_fields.tsx";
import { Table, Tabletop } from "./table.tsx";
import { describe, sideNames, sumText, verdict } from "./wording.ts";

export const HAND_VIEW: GameView<Hand> = {
  music: "piano",
  prepare: ({ state, context }) => playComputerAhead(state, context),
  createScene: createHandScene,
  Hud: HandHud,
  playSound,
  describe,

  closingTitle,
  ClosingDetails,
  gotAway: (session) =>
    bestWord(firstAttempts(session.state).flatMap((one) => missedIn(one, session)))?.word,
  handOf: (session, word) =>
    firstAttempts(session.state).find((one) =>
      [...one.words, ...missedIn(one, session)].some((other) => other.word === word)
    )?.deal.letters,
  seatNames: (session) =>
    session.setup.settings.opponent === "friend" ? sideNames(session) : undefined,

  difficulties: () => ({
    easy: t("Five letters that spell a word that children know."),
    normal: t("Seven letters. Everyday words can use them all, and often a single word can."),
    hard: t("Ten letters, and words of four or more. Every letter can be used."),
  }),
  SettingsFields: HandSettingsFields,
  settingsFromLink,
  Lesson: (props) => <Lesson view={HAND_VIEW} plan={LESSON} {...props} />,
  HowToPlay,
};

function closingTitle(session: Session<Hand>): string {
  const rounds = roundsOf(session.state, session.context);
  const names = sideNames(session);
  if (names.length === 1) {
    return t("{count, plural, one {# hand} other {# hands}} played", { count: rounds.length });
  }
  return verdict(names, leaderOf(names.map((_, side) => totalOf(rounds, side))));
}

/** The common words that would have scored more in a hand, and that nobody played. */
function missedIn({ deal, words }: Attempt, { state, context }: Session<Hand>): ScoredWord[] {
  const best = bestPlay(context.lexicon, deal, "common");
  if (totalPoints(best) <= totalPoints(words)) return [];
  const played = wordsOf([...state.earlier, state.attempt]).map(({ word }) => word);
  return best.filter(({ word }) => !played.includes(word));
}

function ClosingDetails({ run }: RunProps<Hand>): VNode {
  return (
    <Series
      names={sideNames(run.session, run.isLive)}
      rounds={roundsOf(run.state, run.session.context)}
      ownWords={run.settings.ownWords}
    />
  );
}

function HandHud({ run }: RunProps<Hand>): VNode {
  const phase = useLive(run, (state) => state.phase);
  // Each attempt starts with a table, or a panel, of its own.
  const attempt = useLive(run, (state) => state.earlier.length);
  if (phase === "playing") return <Table key={attempt} run={run} />;
  if (phase === "hand-over") return <HandOver key={attempt} run={run} />;
  return <Review key={attempt} run={run} />;
}

function playSound(event: HandEvent): void {
  switch (event.type) {
    case "dealt":
      return playEffect(EFFECTS.deal);
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.length - 1) });
    case "missing":
    case "no-hint":
      return playEffect(EFFECTS.noTile);
    case "put-back":
      return playEffect(EFFECTS.putBack);
    case "shuffled":
      return playEffect(EFFECTS.shuffle);
    case "scored":
      return playEffect(event.sum.bonus > 0 || event.own ? EFFECTS.bigScore : EFFECTS.scored);
    case "refused":
      return playEffect(EFFECTS.refused);
    case "hinted":
      return playEffect(EFFECTS.hint);
    case "finished":
      return playEffect(event.usedUp ? EFFECTS.targetMet : EFFECTS.star);
    case "ended":
      return playEffect(EFFECTS.levelWon);
  }
}

/** One word, and then the end of the hand. */
const LESSON: LessonPlan<Hand> = {
  setup({ code, firstWord }) {
    // Two tiles are left over, so that the hand does not finish by itself.
    const letters = [...`n${firstWord}r`].reverse().join("");
    const rules = currentRules("hand");
    // Finish waits for the first word, or one stray tap would end the lesson in praise.
    const act: typeof rules.act = (state, action, context) =>
      (action !== "finish" || state.attempt.words.length > 0) && rules.act(state, action, context);
    return createSetup({ ...rules, act }, 0, { language: code, letters, hands: 1 });
  },
  advice({ state, session, language }) {
    const { phase, attempt, word } = state;
    if (phase !== "playing") return undefined;
    if (attempt.words.length > 0) return t("When you see no more words, press Finish.");
    return spellingAdvice(textOf(word), language.firstWord, !refusalNow(state, session.context));
  },
  praise: () => t("Well done! Long words score far more, and there is no clock."),
  Field: ({ run, advice }) =>
    run.state.phase === "playing" ? <Tabletop run={run} rival={advice} /> : advice,
};

function HowToPlay(): VNode {
  const bonus = currentRules("hand").spec.fullHandBonus;
  return (
    <HelpPage
      steps={[
        t("Type or tap tiles to spell a word. There is no clock, and a wrong try is free."),
        t(
          "A word scores the numbers on its tiles times its length, and {bonus} more if it takes the whole hand.",
          { bonus },
        ),
        t("Make more words from what is left, then finish and see how near the best you came."),
      ]}
      sumOf={(word, { code }) => sumText(sumOf(word, { size: 7, bonus, language: code }))}
      keys={typingKeys(
        t("Take a tile"),
        [t("Put them all back"), t("Delete ##key")],
        [t("Shuffle the rack"), t("Space ##key")],
        [t("Get a hint"), "!"],
        [t("Finish the hand"), "."],
      )}
    />
  );
}
