import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** A line of explanation. */
  readonly hint?: ComponentChildren;
}

interface ChoiceProps<T> extends FieldProps<T> {
  readonly options: readonly T[];
  /** By default, the option itself. */
  readonly nameOf?: (option: T) => string;
  /** The label is for screen readers alone. */
  readonly bare?: boolean;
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

export function Toggle({ label, value, onChange, hint }: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <div class="field toggle">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {hint && <p class="hint" id={`${id}-hint`}>{hint}</p>}
    </div>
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
