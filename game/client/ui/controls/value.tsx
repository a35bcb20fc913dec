import type { ComponentChildren, VNode } from "preact";

interface ValueProps {
  readonly label: string;
  readonly children: ComponentChildren;
  /** `large` for a result, `unseen` for assistive technology alone. */
  readonly class?: string;
}

/** A figure with its caption. It is found by its label, and is silent when it changes. */
export function Value({ label, children, ...props }: ValueProps): VNode {
  return (
    <div class={`value ${props.class ?? ""}`}>
      <span aria-hidden="true">{label}</span>
      <output aria-label={label} aria-live="off">{children}</output>
    </div>
  );
}
