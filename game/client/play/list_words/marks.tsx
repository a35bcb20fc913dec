/** The marks of a report, in words and as signs. */
import type { VNode } from "preact";
import type { Mark } from "../../../rules/report.ts";
import { t } from "../../platform/messages.ts";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";

const MARKS: Readonly<Record<Mark, { readonly icon: IconName; text(): string }>> = {
  "spelled": { icon: "check", text: () => t("Spelled") },
  "helped": { icon: "bulb", text: () => t("Spelled with help") },
  "misspelled": { icon: "cross", text: () => t("Misspelled") },
  "missed": { icon: "down", text: () => t("Missed ##a word of a list") },
  "not-asked": { icon: "more", text: () => t("Not asked") },
};

export function markText(mark: Mark): string {
  return MARKS[mark].text();
}

/** Decoration only: put `markText` beside it. */
export function MarkIcon({ mark }: { readonly mark: Mark }): VNode {
  return (
    <span class={`mark mark-${mark}`}>
      <Icon name={MARKS[mark].icon} />
    </span>
  );
}
