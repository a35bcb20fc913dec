import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "../panels/panel.tsx";

interface SeatChoiceProps {
  readonly choices: readonly { readonly text: string; choose(): void }[];
}

/** A link cannot tell who has opened it, where several people share one browser. */
export function SeatChoice({ choices }: SeatChoiceProps): VNode {
  return (
    <Panel title={t("Who is playing?")} class="narrow" onBack={goBack}>
      <div class="stack">
        {choices.map(({ text, choose }, index) => (
          <Button key={index} primary={index === 0} onClick={choose}>
            <bdi translate={false}>{text}</bdi>
          </Button>
        ))}
      </div>
    </Panel>
  );
}
