import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { type NameFault, nameFault, tidyName } from "../../../formats/api/names.ts";
import { t } from "../../platform/messages.ts";
import { REASONS } from "../../platform/network/api_errors.ts";
import { Refusal } from "../task.tsx";
import { TextField } from "./fields.tsx";

export interface NameFormProps {
  /** The text of the button. */
  readonly action: string;
  /** Why the last name was not taken. */
  readonly refusal?: string;
  readonly primary?: boolean;
  readonly busy?: boolean;
  /** By default, empty. The form remembers no name: each caller keeps its own. */
  readonly initial?: string;
  onName(name: string): void;
  /**
   * Hears the name in the box as it is typed, so that leaving without the button loses nothing.
   * While the box holds no valid name, it hears the one last saved.
   */
  onType?(name: string): void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** Asks for a name. The old one is selected, so typing replaces it. */
export function NameForm(props: NameFormProps): VNode {
  const text = useSignal(props.initial ?? "");
  const saved = useRef(text.value);
  const fault = useSignal<NameFault>();
  const message = fault.value ? REASONS[fault.value]() : props.refusal;
  const messageId = useId();
  function submit(event: Event): void {
    event.preventDefault();
    const name = tidyName(text.value);
    fault.value = nameFault(name);
    if (fault.value || props.busy) return;
    saved.current = name;
    props.onName(name);
  }
  function type(typed: string): void {
    text.value = typed;
    const name = tidyName(typed);
    props.onType?.(nameFault(name) ? saved.current : name);
  }
  return (
    <form class="row" onSubmit={submit}>
      <TextField
        bare
        data-first-focus
        label={t("Your name")}
        autocomplete="nickname"
        spellcheck={false}
        aria-invalid={message !== undefined}
        aria-describedby={message && messageId}
        value={text.value}
        onFocus={(event) => event.currentTarget.select()}
        onChange={type}
      />
      <button type="submit" class={props.primary ? "button primary" : "button"}>
        {props.action}
      </button>
      {props.children}
      <Refusal text={message} id={messageId} />
    </form>
  );
}
