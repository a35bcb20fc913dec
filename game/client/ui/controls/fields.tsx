/** A form's fields. Each has a label, a value, and may have a hint. */
import {
  type ComponentChildren,
  h,
  type LooseInputHTMLAttributes,
  type TargetedEvent,
  type VNode,
} from "preact";
import { useId } from "preact/hooks";
import { groupBy } from "../../../rules/group_by.ts";

export interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** A line of explanation. */
  readonly hint?: ComponentChildren;
  /** The label is for screen readers alone. */
  readonly bare?: boolean;
}

interface ChoiceProps<T> extends FieldProps<T> {
  readonly options: readonly T[];
  /** By default, the option itself. */
  readonly nameOf?: (option: T) => string;
}

/** One of a few, side by side. */
export function Choice<T extends string | number>(props: ChoiceProps<T>): VNode {
  const { label, value, onChange, hint, options, bare } = props;
  const group = useId();
  return (
    <fieldset class="field choice">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{props.nameOf?.(option) ?? option}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface SelectProps<T> extends ChoiceProps<T> {
  /** The heading that an option stands under, if any. */
  readonly groupOf?: (option: T) => string | undefined;
  /** The language of an option that is someone's own text, which no translator may change. */
  readonly languageOf?: (option: T) => string | undefined;
  readonly class?: string;
}

/** One of many, in a drop-down list. */
export function Select<T extends string | number>(props: SelectProps<T>): VNode {
  const { label, value, onChange, options, nameOf, groupOf, languageOf, bare } = props;
  const id = useId();
  function item(option: T): VNode {
    const lang = languageOf?.(option);
    return (
      <option key={option} value={option} lang={lang} translate={lang === undefined}>
        {nameOf?.(option) ?? option}
      </option>
    );
  }
  function choose(text: string): void {
    const chosen = options.find((option) => String(option) === text);
    if (chosen !== undefined) onChange(chosen);
  }
  return (
    <Field id={id} {...props}>
      <select
        id={id}
        aria-label={bare ? label : undefined}
        value={value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {[...groupBy(options, (option) => groupOf?.(option))].map(([group, members]) =>
          group
            ? <optgroup key={group} label={group}>{members.map(item)}</optgroup>
            : members.map(item)
        )}
      </select>
    </Field>
  );
}

/** As `autocorrect`, Preact would set the property, for which "off" is true. */
const VERBATIM = { autocomplete: "off", autoCorrect: "off", spellcheck: false };

type TextInput = HTMLInputElement | HTMLTextAreaElement;

interface TextFieldProps
  extends FieldProps<string>, Omit<LooseInputHTMLAttributes<TextInput>, "value" | "onChange"> {
  /** Makes it a box of several lines. */
  readonly rows?: number;
  /** The browser must not complete, correct or underline what is typed. */
  readonly verbatim?: boolean;
}

/** Any other attribute goes to the box itself. A `bare` one shows its label as its placeholder. */
export function TextField(props: TextFieldProps): VNode {
  const { label, onChange, hint, bare, verbatim, ...attributes } = props;
  const id = useId();
  return (
    <Field id={id} label={label} hint={hint} bare={bare}>
      {h(attributes.rows ? "textarea" : "input", {
        id,
        "aria-describedby": hint ? `${id}-hint` : undefined,
        onInput: (event: TargetedEvent<TextInput>) => onChange(event.currentTarget.value),
        ...!attributes.rows && { type: "text" },
        ...bare && { "aria-label": label, placeholder: label },
        ...verbatim && VERBATIM,
        ...attributes,
      })}
    </Field>
  );
}

interface FrameProps extends Pick<FieldProps<unknown>, "label" | "hint" | "bare"> {
  readonly id: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A control between its label and its hint. With neither, it is the control alone. */
function Field({ id, label, hint, bare, children, ...props }: FrameProps): VNode {
  if (bare && !hint) return <>{children}</>;
  return (
    <div class={`field ${props.class ?? ""}`}>
      {!bare && <label for={id}>{label}</label>}
      {children}
      {hint && <p class="hint" id={`${id}-hint`}>{hint}</p>}
    </div>
  );
}

export function Toggle({ label, value, onChange, hint }: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <Field id={id} class="toggle" label={label} hint={hint}>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Field>
  );
}

/** A value from 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): VNode {
  return (
    <label class="field slider">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={Math.round(value * 100)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  );
}
