import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { NameForm } from "../controls/name_form.tsx";
import { messageOf } from "../error_text.ts";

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
