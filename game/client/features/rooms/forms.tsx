/** What the host's and the teacher's screens are built from. */
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { isDate } from "../../../formats/api/calendar.ts";
import { MAX_LABEL_LENGTH } from "../../../formats/api/classes.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/fields.tsx";
import { askFirst, type Question } from "../../ui/panels/confirm.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt, useTask } from "../../ui/task.tsx";

/** Asks before `work`, which cannot be taken back. If it fails, a notice says why. */
export function askThen(question: Question, work: () => unknown): void {
  askFirst(question, () => attempt(work));
}

type ScreenButtonProps = Omit<ComponentProps<typeof Button>, "onClick"> & { readonly to: VNode };

export function ScreenButton({ to, ...button }: ScreenButtonProps): VNode {
  return <Button {...button} onClick={() => openScreen(to)} />;
}

export interface Bound<T> {
  readonly value: T;
  onChange(value: T): void;
}

interface Form<T> {
  readonly values: T;
  change(changes: Partial<T>): void;
  /** The props that tie a control to one of the values. */
  bind<Key extends keyof T>(key: Key): Bound<T[Key]>;
}

export function useForm<T extends object>(initial: T): Form<T> {
  const [values, setValues] = useState(initial);
  const change = (changes: object) => setValues((old) => ({ ...old, ...changes }));
  return {
    values,
    change,
    bind: (key) => ({ value: values[key], onChange: (value) => change({ [key]: value }) }),
  };
}

interface FormPanelProps {
  readonly title: string;
  readonly class?: string;
  /** The main button's text. By default, Save. */
  readonly action?: string;
  readonly isReady?: boolean;
  /** Leaves the screen, or throws an error that says why it could not. */
  submit(): Promise<void>;
  /** Stands beside the main button. */
  readonly more?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function FormPanel(
  { action = t("Save"), isReady = true, submit, more, ...panel }: FormPanelProps,
): VNode {
  const { refusal, run } = useTask();
  const actions = (
    <>
      {refusal}
      <Button primary icon="check" disabled={!isReady} onClick={() => run(submit)}>{action}</Button>
      {more}
    </>
  );
  return <Panel {...panel} onBack={goBack} actions={actions} />;
}

type TextProps = ComponentProps<typeof TextField>;

/** The name of a class, a pupil or a group. `list` is the id of a `datalist`. */
export function LabelField(props: TextProps & { readonly list?: string }): VNode {
  return <TextField verbatim maxLength={MAX_LABEL_LENGTH} {...props} />;
}

/** `onChange` hears only whole dates. One that is left half typed goes back to the last. */
export function DateField({ onChange, ...props }: TextProps): VNode {
  return (
    <TextField
      type="date"
      {...props}
      onChange={(day) => isDate(day) && day >= "2000" && onChange(day)}
      onBlur={({ currentTarget }) => currentTarget.value = props.value}
    />
  );
}
