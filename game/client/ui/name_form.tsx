import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { nameFault, tidyName } from "../../formats/api/names.ts";
import { prefer, preferences } from "../platform/preferences.ts";

interface NameFormProps {
  /** The text of the button. */
  readonly action: string;
  /** Why the last name was not taken. */
  readonly refusal?: string;
  readonly primary?: boolean;
  readonly busy?: boolean;
  onName(name: string): void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** Asks for a name, starting from the one last used. */
export function NameForm(props: NameFormProps): VNode {
  const text = useSignal(preferences.value.name);
  const fault = useSignal<string | undefined>(undefined);
  const message = fault.value ?? props.refusal;
  const messageId = useId();
  function submit(event: Event): void {
    event.preventDefault();
    const name = tidyName(text.value);
    fault.value = nameFault(name);
    if (fault.value || props.busy) return;
    prefer({ name });
    props.onName(name);
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        data-first-focus
        type="text"
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="nickname"
        spellcheck={false}
        aria-invalid={message !== undefined}
        aria-describedby={message && messageId}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      <button type="submit" class={props.primary ? "button primary" : "button"}>
        {props.action}
      </button>
      {props.children}
      {message && <p class="refusal" role="alert" id={messageId}>{message}</p>}
    </form>
  );
}
