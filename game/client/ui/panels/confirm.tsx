import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "./panel.tsx";

export interface Question {
  readonly title: string;
  readonly message: string;
  /** The buttons' texts. Enter and Escape both mean no, which by default is Cancel. */
  readonly yes: string;
  readonly no?: string;
}

/** Asks before a step that cannot be taken back. */
export function askFirst(question: Question, proceed: () => void): void {
  openScreen(<Confirm {...question} onYes={proceed} />);
}

function Confirm({ title, message, yes, no, onYes }: Question & { onYes(): void }): VNode {
  function agree(): void {
    goBack();
    onYes();
  }
  return (
    <Panel
      title={title}
      onBack={goBack}
      actions={
        <>
          <Button primary onClick={goBack}>{no ?? t("Cancel")}</Button>
          <Button onClick={agree}>{yes}</Button>
        </>
      }
    >
      <p class="centred">{message}</p>
    </Panel>
  );
}
