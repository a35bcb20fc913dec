/** From a code in a link to a seat, for duels and rooms alike. */
import { useSignal } from "@preact/signals";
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

/** Gives `enter` the code in a link's `text`. If that fails, says why, under `title`. */
export async function followCode(
  text: string,
  enter: (code: string) => void | Promise<void>,
  title = t("Cannot join"),
): Promise<void> {
  const code = parseCode(text);
  if (!code) return showScreen(<Problem title={t("Cannot join")} message={notACodeText()} />);
  try {
    await enter(code);
  } catch (error) {
    const retry = isFinal(error) ? undefined : () => followCode(code, enter, title);
    showScreen(<Problem title={title} message={messageOf(error)} onRetry={retry} />);
  }
}

function notACodeText(): string {
  return t("That is not a code. A code has {length} consonants and digits.", {
    length: CODE_LENGTH,
  });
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
  const isBusy = useSignal(false);
  const refusal = useSignal<string | undefined>(undefined);
  async function onName(name: string): Promise<void> {
    isBusy.value = true;
    refusal.value = await sit(name).then(() => undefined, messageOf);
    isBusy.value = false;
  }
  return <NameForm primary {...form} busy={isBusy.value} refusal={refusal.value} onName={onName} />;
}
