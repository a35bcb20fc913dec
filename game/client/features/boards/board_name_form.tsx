import type { VNode } from "preact";
import { prefer } from "../../platform/storage/preferences.ts";
import { NameForm, type NameFormProps } from "../../ui/controls/name_form.tsx";

/** Asks for the name on a run, and remembers it for the next. Rooms must never see this name. */
export function BoardNameForm({ onName, onType, ...form }: NameFormProps): VNode {
  const remembering = (hear: (name: string) => void) => (name: string) => {
    prefer({ name });
    hear(name);
  };
  return <NameForm {...form} onName={remembering(onName)} onType={onType && remembering(onType)} />;
}
