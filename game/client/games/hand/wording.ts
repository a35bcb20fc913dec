import type { Hint } from "../../../rules/hand/hint.ts";
import type { Shortage } from "../../../rules/hand/rack.ts";
import type { Sum } from "../../../rules/hand/score.ts";
import type { HandEvent } from "../../../rules/hand/state.ts";
import { plural, refusalText, spelledOut } from "../../ui/wording.ts";

const ORDINALS = ["", "second ", "third ", "fourth ", "fifth "];

export const NO_HINT = "No familiar word is left in these letters";

export function sumText({ value, length, bonus, points }: Sum): string {
  return `${value} × ${length}${bonus > 0 ? ` + ${bonus}` : ""} = ${points}`;
}

export function shortageText({ letter, held }: Shortage): string {
  return `No ${ORDINALS[held] ?? "further "}${letter.toUpperCase()} in this hand`;
}

export function refusedText(event: Extract<HandEvent, { type: "refused" }>): string {
  return event.shortage ? shortageText(event.shortage) : refusalText(event);
}

export function hintText({ word, step }: Hint): string {
  const capitals = word.toUpperCase();
  switch (step) {
    case "length":
      return `There is a word of ${word.length} letters`;
    case "first-letter":
      return `A word of ${word.length} letters starts with ${capitals.charAt(0)}`;
    case "word":
      return `Try ${capitals}`;
  }
}

export function lettersText(letters: string): string {
  return letters
    ? `${plural(letters.length, "letter")}: ${spelledOut(letters)}.`
    : "No letters left.";
}

/** What a screen reader says of an event. */
export function describe(event: HandEvent): string | undefined {
  switch (event.type) {
    case "dealt":
      return `Hand ${event.hand + 1}. ${lettersText(event.letters)}`;
    case "missing":
      return `${shortageText(event.shortage)}.`;
    case "put-back":
      return `${spelledOut(event.tiles.map((tile) => tile.letter).join(""))} put back.`;
    case "shuffled":
      return lettersText(event.letters);
    case "scored": {
      const word = event.own ? `${event.word}, on your list` : event.word;
      return `${word}: ${sumText(event.sum)}. Score ${event.total}. ${lettersText(event.left)}`;
    }
    case "refused":
      return `${refusedText(event)}.`;
    case "hinted":
      return `${hintText(event.hint)}.`;
    case "no-hint":
      return `${NO_HINT}.`;
    case "finished":
      return `Hand finished with ${plural(event.total, "point")}.`;
  }
}
