import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SpoilerProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** What would spoil a replay of the hand. It is not in the page until it is asked for. */
export function Spoiler({ label, children }: SpoilerProps): VNode {
  const isOpen = useSignal(false);
  const details = useRef<HTMLDetailsElement>(null);
  // On a small screen it opens below the edge of the panel.
  useLayoutEffect(() => {
    if (isOpen.value) details.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen.value]);
  return (
    <details
      class="hand-spoiler"
      ref={details}
      onToggle={(event) => isOpen.value = event.currentTarget.open}
    >
      <summary>{label}</summary>
      {isOpen.value && children}
    </details>
  );
}
