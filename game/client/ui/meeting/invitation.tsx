/** From a code in a link to a seat, for duels and rooms alike. */
import type { VNode } from "preact";
import { CODE_LENGTH, parseCode } from "../../../formats/api/codes.ts";
import { t } from "../../platform/messages.ts";
import { goBack, showScreen } from "../../platform/navigation.ts";
import { isFinal } from "../../platform/network/http.ts";
import { Button } from "../controls/button.tsx";
import { NameForm } from "../controls/name_form.tsx";
import { messageOf } from "../error_text.ts";
import { Panel } from "../panels/panel.tsx";
import { Problem } from "../panels/problem.tsx";
import { useTask } from "../task.tsx";

/** Gives `enter` the code in a link's `text`. If that fails, says why, under `title`. */
export async function followCode(
  text: string,
  enter: (code: string) => void | Promise<void>,
  title = t("Cannot join"),
): Promise<void> {
  const code = parseCode(text);
  if (!code) {
    const length = CODE_LENGTH;
    const message = t("That is not a code. A code has {length} consonants and digits.", { length });
    return showScreen(<Problem title={t("Cannot join")} message={message} />);
  }
  try {
    await enter(code);
  } catch (error) {
    const retry = isFinal(error) ? undefined : () => followCode(code, enter, title);
    showScreen(<Problem title={title} message={messageOf(error)} onRetry={retry} />);
  }
}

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

interface SeatFormProps {
  readonly action: string;
  readonly initial?: string;
  /** Takes a seat under this name, or throws an error that says why it could not. */
  sit(name: string): Promise<void>;
}

export function SeatForm({ sit, ...form }: SeatFormProps): VNode {
  const { isBusy, failure, run } = useTask();
  const onName = (name: string) => run(() => sit(name));
  return <NameForm primary {...form} busy={isBusy} refusal={failure} onName={onName} />;
}
