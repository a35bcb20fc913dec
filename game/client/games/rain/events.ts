/** What is heard of Rain: its sounds, and what a screen reader says. */
import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import type { Language } from "../../../rules/language.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { BLANK, type Drop } from "../../../rules/rain/drops.ts";
import { COLUMNS } from "../../../rules/rain/spec.ts";
import type { RainEvent } from "../../../rules/rain/state.ts";
import { EFFECTS, pentatonicStep } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { clockText, pointsText, refusalText, spelledOut, tileName } from "../../ui/wording.ts";

/** A word worth this much gets the grander sound and splash. */
export const BIG_WORD_POINTS = 12;

export function playSound(event: RainEvent): void {
  switch (event.type) {
    case "countdown":
      return playEffect(EFFECTS.countdown);
    case "level-started":
      return playEffect(EFFECTS.go);
    case "sky-moved":
      return playEffect(EFFECTS.click);
    case "taken":
      return playEffect(EFFECTS.take, { semitones: pentatonicStep(event.word.length - 1) });
    case "put-back":
      return playEffect(EFFECTS.putBack);
    case "sank":
      return playEffect(EFFECTS.splash, { pan: 1.4 * event.tile.column / (COLUMNS - 1) - 0.7 });
    case "no-tile":
    case "word-full":
      return playEffect(EFFECTS.noTile);
    case "scored":
      return playEffect(event.points >= BIG_WORD_POINTS ? EFFECTS.bigScore : EFFECTS.scored);
    case "refused":
      return playEffect(EFFECTS.refused);
    case "target-met":
      return playEffect(EFFECTS.targetMet);
    case "time-low":
      return playEffect(EFFECTS.timeLow);
    case "level-ended":
      return playEffect(event.passed ? EFFECTS.levelWon : EFFECTS.levelLost);
    case "run-ended":
      if (event.won) playEffect(EFFECTS.victory);
  }
}

/** `name`, with what is special about the tile. */
function withKind({ kind, letter }: Drop, name: string): string {
  if (letter === BLANK) return t("blank ##a tile that is any letter");
  if (kind === "gold") return t("gold {tile}", { tile: name });
  return kind === "ice" ? t("ice {tile}", { tile: name }) : name;
}

export function dropName(tile: Drop, language: Language): string {
  return withKind(tile, tileName(tile.letter, language));
}

interface SkyReport {
  readonly tiles: readonly Drop[];
  readonly batchesLeft?: number;
  readonly waterPercent?: number;
}

export function describeSky({ tiles, batchesLeft: moves, waterPercent }: SkyReport): string {
  const letters = tiles.map((tile) => withKind(tile, tile.letter.toUpperCase())).join(", ");
  const sky = letters ? t("Letters, lowest first: {letters}.", { letters }) : t("No letters.");
  if (waterPercent !== undefined) return `${sky} ${waterText(waterPercent)}`;
  if (moves === undefined) return sky;
  return `${sky} ${t("{moves, plural, one {# move} other {# moves}} left.", { moves })}`;
}

export function waterText(percent: number): string {
  return t("Water at {percent}%.", { percent });
}

export function wordFullText({ of }: Extract<RainEvent, { type: "word-full" }>): string {
  return of === "blanks" ? t("Only one tapped blank in a word") : t("No room for another letter");
}

/** What a screen reader says of an event. */
export function describe(event: RainEvent, lexicon: Lexicon): string | undefined {
  switch (event.type) {
    case "level-opened":
      return t("Level {level}. Target {target}.", { level: event.level, target: event.target });
    case "level-started":
      return t("Go.");
    case "sky-moved":
      return describeSky(event);
    case "put-back":
      return t("{letters} put back.", {
        letters: withKind(event.tile, spelledOut(event.tile.letter)),
      });
    case "no-tile":
      return `${t("No {letter}", { letter: spelledOut(event.letter) })}.`;
    case "word-full":
      return `${wordFullText(event)}.`;
    case "scored": {
      const { word, points, score } = event;
      return t("{word}, {points}. Score {score}.", { word, points: pointsText(points), score });
    }
    case "refused":
      return `${refusalText(event, lexicon)}.`;
    case "target-met":
      return t("Target met.");
    case "level-ended": {
      const points = pointsText(event.score);
      return event.passed
        ? t("Level won with {points}.", { points })
        : t("Level lost with {points}.", { points });
    }
  }
}

export function insteadText({ instead }: Miss): string {
  return instead
    ? t("you played {word}", { word: instead.word.toUpperCase() })
    : t("you let it fall");
}

/** Such as "0:23: QUARTZ, 24 points; you played ART". The time is the run's, as a replay shows it. */
export function missText(miss: Miss): string {
  const word = `${miss.word.toUpperCase()}, ${pointsText(miss.points)}`;
  return `${clockText(miss.tick)}: ${word}; ${insteadText(miss)}`;
}
