/** What a class's forms share. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { isDate } from "../../../../formats/api/calendar.ts";
import { MAX_LABEL_LENGTH } from "../../../../formats/api/classes.ts";
import { messageOf } from "../../../ui/error_text.ts";

interface Task {
  readonly isBusy: boolean;
  /** Says why the last one failed. */
  readonly refusal: VNode | undefined;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Requests that a button makes, one at a time. */
export function useTask(): Task {
  const state = useSignal<{ isBusy?: boolean; message?: string }>({});
  const { isBusy = false, message } = state.value;
  return {
    isBusy,
    refusal: message ? <p class="refusal centred" role="alert">{message}</p> : undefined,
    async run(work): Promise<void> {
      if (state.peek().isBusy) return;
      state.value = { isBusy: true };
      state.value = await work().then(() => ({}), (error) => ({ message: messageOf(error) }));
    },
  };
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

interface LabelFieldProps extends FieldProps {
  readonly placeholder?: string;
  /** The id of a `datalist`. */
  readonly list?: string;
}

/** The name of a class, a pupil or a group. */
export function LabelField({ label, onChange, ...input }: LabelFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        maxLength={MAX_LABEL_LENGTH}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface DateFieldProps extends FieldProps {
  readonly min?: string;
  readonly max?: string;
}

/** `onChange` hears only whole dates. One that is left half typed goes back to the last. */
export function DateField({ label, onChange, ...input }: DateFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="date"
        {...input}
        onInput={({ currentTarget: { value } }) =>
          isDate(value) && value >= "2000" && onChange(value)}
        onBlur={({ currentTarget }) => currentTarget.value = input.value}
      />
    </label>
  );
}
