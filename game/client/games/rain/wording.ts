import type { Language } from "../../../rules/language.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { BLANK, type Drop } from "../../../rules/rain/drops.ts";
import type { RainEvent } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import { pointsText, refusalText, spelledOut, tileName } from "../../ui/wording.ts";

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

export function describeSky({ tiles, batchesLeft, waterPercent }: SkyReport): string {
  const letters = tiles.map((tile) => withKind(tile, tile.letter.toUpperCase())).join(", ");
  const sky = letters ? t("Letters, lowest first: {letters}.", { letters }) : t("No letters.");
  if (waterPercent !== undefined) return `${sky} ${waterText(waterPercent)}`;
  if (batchesLeft === undefined) return sky;
  return `${sky} ${
    t("{moves, plural, one {# move} other {# moves}} left.", { moves: batchesLeft })
  }`;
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
