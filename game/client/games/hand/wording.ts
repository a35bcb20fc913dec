import type { Hint } from "../../../rules/hand/hint.ts";
import type { Shortage } from "../../../rules/hand/rack.ts";
import type { Sum } from "../../../rules/hand/score.ts";
import type { Hand, HandEvent } from "../../../rules/hand/state.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import type { Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { refusalText, spelledOut } from "../../ui/wording.ts";

export function noHintText(): string {
  return t("No familiar word is left in these letters");
}

export function sumText({ value, length, bonus, points }: Sum): string {
  return `${value} × ${length}${bonus > 0 ? ` + ${bonus}` : ""} = ${points}`;
}

export function shortageText({ letter, held }: Shortage): string {
  return t(
    "{held, plural, =0 {No {letter}} =1 {No second {letter}} =2 {No third {letter}} =3 {No fourth {letter}} =4 {No fifth {letter}} other {No further {letter}}} in this hand",
    { held, letter: letter.toUpperCase() },
  );
}

export function refusedText(
  event: Extract<HandEvent, { type: "refused" }>,
  lexicon: Lexicon,
): string {
  return event.shortage ? shortageText(event.shortage) : refusalText(event, lexicon);
}

export function hintText({ word, step }: Hint): string {
  const capitals = word.toUpperCase();
  switch (step) {
    case "length":
      return t("There is a word of {length} letters", { length: word.length });
    case "first-letter":
      return t("A word of {length} letters starts with {letter}", {
        length: word.length,
        letter: capitals.charAt(0),
      });
    case "word":
      return t("Try {word}", { word: capitals });
  }
}

export function lettersText(letters: string): string {
  return letters
    ? t("{count, plural, one {# letter} other {# letters}}: {letters}.", {
      count: letters.length,
      letters: spelledOut(letters),
    })
    : t("No letters left.");
}

/** What a screen reader says of an event. */
export function describe(event: HandEvent, lexicon: Lexicon): string | undefined {
  switch (event.type) {
    case "dealt":
      return `${t("Hand {number}", { number: event.hand + 1 })}. ${lettersText(event.letters)}`;
    case "missing":
      return `${shortageText(event.shortage)}.`;
    case "put-back":
      return t("{letters} put back.", {
        letters: spelledOut(event.tiles.map((tile) => tile.letter).join("")),
      });
    case "shuffled":
      return lettersText(event.letters);
    case "scored": {
      const word = event.own ? `${event.word}, ${t("on your list")}` : event.word;
      const score = t("Score {score}.", { score: event.total });
      return `${word}: ${sumText(event.sum)}. ${score} ${lettersText(event.left)}`;
    }
    case "refused":
      return `${refusedText(event, lexicon)}.`;
    case "hinted":
      return `${hintText(event.hint)}.`;
    case "no-hint":
      return `${noHintText()}.`;
    case "finished":
      return t("Hand finished with {total, plural, one {# point} other {# points}}.", {
        total: event.total,
      });
  }
}

export function seatNames(): string[] {
  return [1, 2].map((number) => t("Player {number}", { number }));
}

/** What to call each side. In family mode, someone else's run does not show its names. */
export function sideNames({ setup: { settings } }: Session<Hand>, isLive = true): string[] {
  if (settings.opponent === "none") return [t("You")];
  if (settings.opponent !== "friend") return [t("You"), t("Computer")];
  const names = !isLive && preferences.value.family ? [] : settings.names;
  return seatNames().map((fallback, seat) => names[seat]?.trim() || fallback);
}

/** `winner` is a side, or `undefined` for a draw. */
export function verdict(names: readonly string[], winner: number | undefined): string {
  if (winner === undefined) return t("A draw");
  const name = names[winner] ?? "";
  return name === t("You") ? t("You win") : t("{name} wins", { name });
}

export function handVerdict(names: readonly string[], winner: number | undefined): string {
  if (winner === undefined) return `${t("A draw")}.`;
  const name = names[winner] ?? "";
  return name === t("You") ? t("You win this hand.") : t("{name} wins this hand.", { name });
}
