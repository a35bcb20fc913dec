import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { downloadText } from "../../ui/output/download.ts";

export function notSavedText(): string {
  return t("This result is not saved: the browser’s storage is full or turned off.");
}

/** Stands where a screen would say that a run is saved, when it is not. Offers the run's file. */
export function NotSaved({ record }: { readonly record: RunRecord }): VNode {
  const { game, score, replay } = record;
  return (
    <div class="row spread" role="alert">
      <p class="fault">{notSavedText()}</p>
      <Button icon="save" onClick={() => downloadText(`${game}-${score}.replay`, `${replay}\n`)}>
        {t("Download")}
      </Button>
    </div>
  );
}
