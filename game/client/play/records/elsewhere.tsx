import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { Problem } from "../../ui/panels/problem.tsx";

/** Stands in for a run that another tab has taken over. */
export function Elsewhere({ onTakeBack }: { onTakeBack(): void }): VNode {
  return (
    <Problem
      title={t("This game is in another tab")}
      message={t("It went on from where you left it, so nothing is lost.")}
      retryText={t("Bring it here")}
      onRetry={onTakeBack}
    />
  );
}
