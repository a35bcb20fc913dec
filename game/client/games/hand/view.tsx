import type { VNode } from "preact";
import { leaderOf, playComputerAhead, roundsOf, totalOf } from "../../../players/hand/match.ts";
import { bestPlay } from "../../../rules/hand/offers.ts";
import {
  type Attempt,
  firstAttempts,
  type Hand,
  type HandEvent,
  wordsOf,
} from "../../../rules/hand/state.ts";
import { bestWord, type ScoredWord, totalPoints } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { Lesson } from "../../play/help/lesson.tsx";
import { useLive } from "../../play/hooks.ts";
import { HAND_LESSON, HandHowToPlay } from "./help.tsx";
import { settingsFromLink } from "./link.ts";
import { HandOver, Review } from "./review.tsx";
import { createHandScene } from "./scene.ts";
import { Series } from "./series.tsx";
import { HandSettingsFields } from "./settings_fields.tsx";
import { Table } from "./table.tsx";
import { describe, sideNames, verdict } from "./wording.ts";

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
  Lesson: (props) => <Lesson view={HAND_VIEW} plan={HAND_LESSON} {...props} />,
  HowToPlay: HandHowToPlay,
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

export function playSound(event: HandEvent): void {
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
