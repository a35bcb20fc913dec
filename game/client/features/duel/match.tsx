import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { spell } from "../../../rules/letters.ts";
import { Table } from "../../games/hand/table.tsx";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { useLive } from "../../play/hooks.ts";
import { Pause } from "../../play/pause.tsx";
import { Playfield } from "../../play/playfield.tsx";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { plural } from "../../ui/wording.ts";
import { BetweenHands } from "./between_hands.tsx";
import type { DuelProps } from "./props.ts";
import { RivalProgress } from "./rival.tsx";
import { rivalName } from "./wording.ts";

/** A match in play: Hand's own table, with the rival's progress above it. */
export function Match(props: DuelProps): VNode {
  const { run, rival, view, onLeave } = props;
  const phase = useLive(run, (state) => state.phase);
  const hand = useLive(run, (state) => state.attempt.hand);
  const isLeaving = useSignal(false);
  useLayoutEffect(() => {
    // The hand was dealt before anything listened.
    if (phase === "playing") run.cue({ type: "dealt", hand, letters: spell(run.state.rack) });
  }, [run]);
  const { finished, score } = rival.progress;
  useLayoutEffect(() => {
    if (finished === 0) return;
    announce(
      `${rivalName(rival)} has finished ${plural(finished, "hand")}, with ${
        plural(score, "point")
      }.`,
    );
  }, [finished]);

  const isDone = phase === "review" && hand + 1 === view.terms.hands;
  const quit = (): void => isDone ? onLeave() : void (isLeaving.value = true);
  if (isLeaving.value) return <Leaving onStay={() => isLeaving.value = false} onLeave={onLeave} />;
  return (
    <>
      <Playfield run={run} view={HAND_VIEW}>
        {phase === "playing"
          ? <Table key={hand} run={run} rival={<RivalProgress {...props} />} />
          : <BetweenHands key={hand} {...props} onLeave={quit} />}
      </Playfield>
      <Pause run={run} view={HAND_VIEW} onQuit={quit} />
    </>
  );
}

function Leaving({ onStay, onLeave }: { onStay(): void; onLeave(): void }): VNode {
  return (
    <Panel
      title="Leave the duel?"
      onBack={onStay}
      actions={
        <>
          <Button primary onClick={onStay}>Stay</Button>
          <Button onClick={onLeave}>Leave and forfeit</Button>
        </>
      }
    >
      <p class="centred">You have hands still to play, so your rival would win.</p>
    </Panel>
  );
}
