import type { VNode } from "preact";
import type { Step } from "../../../rules/compare.ts";

interface DifferenceProps {
  readonly steps: readonly Step[];
  readonly side: "typed" | "wanted";
}

/** One side of a comparison, with its mistakes marked and a gap where only the other has a letter. */
export function Difference({ steps, side }: DifferenceProps): VNode {
  return (
    <bdi class={`difference ${side === "typed" ? "as-typed" : "as-listed"}`} translate={false}>
      {steps.map((step, index) => {
        const { [side]: letter = "" } = { typed: "", wanted: "", ...step };
        const kind = step.kind === "right" ? undefined : letter ? "differs" : "lacks";
        return <span key={index} class={kind}>{letter}</span>;
      })}
    </bdi>
  );
}
