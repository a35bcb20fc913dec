import type { VNode } from "preact";
import type { Period } from "../../../formats/api/scores.ts";
import { t } from "../../platform/messages.ts";
import { Choice } from "../../ui/controls/fields.tsx";

/** Whose scores a board shows: this device's, or everyone's over a period. */
export type Scope = "device" | Period;

const names = (): Record<Scope, string> => ({
  device: t("This device"),
  daily: t("Daily"),
  week: t("This week"),
  all: t("All time"),
});

interface ScopeChoiceProps {
  readonly options: readonly Scope[];
  readonly value: Scope;
  onChange(scope: Scope): void;
}

export function ScopeChoice(props: ScopeChoiceProps): VNode {
  return <Choice bare label={t("Scores from")} nameOf={(scope) => names()[scope]} {...props} />;
}
