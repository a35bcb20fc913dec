import type { VNode } from "preact";
import { DIFFICULTIES, type Difficulty } from "../../../rules/settings.ts";
import { t } from "../../platform/messages.ts";
import { difficultyText } from "../wording.ts";
import { Choice, type FieldProps } from "./fields.tsx";

export function DifficultyField(props: Omit<FieldProps<Difficulty>, "label">): VNode {
  return (
    <Choice {...props} label={t("Difficulty")} options={DIFFICULTIES} nameOf={difficultyText} />
  );
}
