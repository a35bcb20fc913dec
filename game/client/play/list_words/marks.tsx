/** The marks of a report, in words and as signs. */
import type { VNode } from "preact";
import { type Mark, MARKS, type WordResult } from "../../../rules/report.ts";
import { listText, t } from "../../platform/messages.ts";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";

const ICONS: Readonly<Record<Mark, IconName>> = {
  "spelled": "check",
  "helped": "bulb",
  "misspelled": "cross",
  "missed": "down",
  "not-asked": "more",
};

export function markText(mark: Mark, lettersOnly = false): string {
  return {
    "spelled": lettersOnly ? t("Letters right") : t("Spelled"),
    "helped": lettersOnly ? t("Letters right, with help") : t("Spelled with help"),
    "misspelled": t("Misspelled"),
    "missed": t("Missed ##a word of a list"),
    "not-asked": t("Not asked"),
  }[mark];
}

export function resultText({ mark, lettersOnly }: WordResult): string {
  return markText(mark, lettersOnly);
}

/** What the mark leaves out: the answers as they were typed, the help, and what was let pass. */
export function detailText(result: WordResult): string {
  const { mark, typed, corrected, shown, hinted, tiles, relaxed } = result;
  if (mark === "not-asked" || mark === "missed") return "";
  return [
    typed.length > 0 &&
    t("Typed {tries}.", { tries: listText(typed.map((text) => t("“{text}”", { text }))) }),
    relaxed && t("An accent or a capital was let pass."),
    shown && t("Saw the word."),
    hinted && t("Had a hint."),
    tiles && t("Had tiles."),
    corrected && t("Right later."),
  ].filter(Boolean).join(" ");
}

export function lettersOnlyText(): string {
  return t("Only the letters were checked: not accents, apostrophes, hyphens or capitals.");
}

/** Decoration only: put `markText` beside it. */
export function MarkIcon({ mark }: { readonly mark: Mark }): VNode {
  return (
    <span class={`mark mark-${mark}`}>
      <Icon name={ICONS[mark]} />
    </span>
  );
}

/** What the signs mean, in a table of `results`. */
export function MarkLegend({ results }: { readonly results: readonly WordResult[] }): VNode {
  const lettersOnly = results.some((result) => result.lettersOnly);
  return (
    <p class="row hint">
      {MARKS.map((mark) => (
        <span key={mark}>
          <MarkIcon mark={mark} /> {markText(mark, lettersOnly)}
        </span>
      ))}
      {lettersOnly && <span>{lettersOnlyText()}</span>}
    </p>
  );
}
