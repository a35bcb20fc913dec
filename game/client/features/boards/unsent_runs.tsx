import type { VNode } from "preact";
import { Button } from "../../ui/button.tsx";
import { NameForm } from "../../ui/name_form.tsx";
import { plural } from "../../ui/wording.ts";
import { drop, enter, outbox } from "./outbox.ts";

/** The runs in the outbox, and a way to rename those whose name was refused. */
export function UnsentRuns(): VNode | null {
  const nameless = outbox.value.filter((run) => run.needsName).map((run) => run.submission);
  if (nameless.length > 0) {
    return (
      <NameForm
        action="Send"
        refusal={`Please choose another name for ${plural(nameless.length, "saved run")}.`}
        onName={(name) => nameless.forEach((submission) => enter({ ...submission, name }))}
      >
        <Button onClick={() => nameless.forEach(drop)}>Discard</Button>
      </NameForm>
    );
  }
  const { length } = outbox.value;
  return length > 0 ? <p class="hint">{plural(length, "run")} waiting to be sent.</p> : null;
}
