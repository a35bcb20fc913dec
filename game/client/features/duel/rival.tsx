import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DuelView } from "../../../formats/api/duels.ts";
import { plural } from "../../ui/wording.ts";
import type { DuelProps } from "./props.ts";
import { rivalName } from "./wording.ts";

/** How far the rival has come: their hand, their tiles face down, and their total. */
export function RivalProgress({ connection, view, rival, run }: DuelProps): VNode {
  const { finished, lettersUsed, score } = rival.progress;
  const { hands } = view.terms;
  const { size } = run.state.attempt.deal;
  return (
    <div class="duel-rival" role="group" aria-label="Rival">
      <div>
        <bdi>{rivalName(rival)}</bdi>
        <span class="hint">
          {finished === hands ? "Finished" : `Hand ${finished + 1}/${hands}`}
        </span>
      </div>
      {finished < hands && (
        <span class="duel-tiles" role="img" aria-label={`${plural(lettersUsed, "letter")} used`}>
          {Array.from(
            { length: size },
            (_, at) => <i key={at} class={at < lettersUsed ? "used" : ""} />,
          )}
        </span>
      )}
      <output key={score} aria-label="Rival’s total" aria-live="off">{score}</output>
      <p class="duel-trouble" role="status">
        {!connection.isInTouch.value
          ? "No connection. Your words are saved, and will be sent."
          : view.forfeitIn !== null && <Absence view={view} />}
      </p>
    </div>
  );
}

/** Counts down between the server's answers. A screen reader is spared every second. */
function Absence({ view }: { readonly view: DuelView }): VNode {
  const waited = useSignal(0);
  useLayoutEffect(() => {
    waited.value = 0;
    const timer = setInterval(() => waited.value++, 1000);
    return () => clearInterval(timer);
  }, [view]);
  const seconds = Math.max(0, (view.forfeitIn ?? 0) - waited.value);
  return (
    <>
      Away, and forfeits unless back<span aria-hidden="true">{` in ${seconds} s`}</span>
    </>
  );
}
