import type { VNode } from "preact";
import type { Period } from "../../../formats/api/scores.ts";
import { Choice } from "../../ui/fields.tsx";

/** Whose scores a board shows: this device's, or everyone's over a period. */
export type Scope = "device" | Period;

const NAMES: Readonly<Record<Scope, string>> = {
  device: "This device",
  daily: "Daily",
  week: "This week",
  all: "All time",
};

interface ScopeChoiceProps {
  readonly options: readonly Scope[];
  readonly value: Scope;
  onChange(scope: Scope): void;
}

export function ScopeChoice(props: ScopeChoiceProps): VNode {
  return <Choice bare label="Scores from" nameOf={(scope) => NAMES[scope]} {...props} />;
}
