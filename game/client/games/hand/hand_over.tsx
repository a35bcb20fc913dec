import type { VNode } from "preact";
import type { Hand } from "../../../rules/hand/state.ts";
import type { RunProps } from "../../play/game_view.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { sideNames } from "./seats.ts";

/** Between two players' turns. It shows neither the tiles nor anyone's words. */
export function HandOver({ run }: RunProps<Hand>): VNode {
  const { hand, seat, deal } = run.state.attempt;
  const names = sideNames(run.session, run.isLive);
  const other = <bdi>{names[1 - seat]}</bdi>;
  return (
    <Panel
      title={`${names[seat]}’s turn`}
      interrupts={seat === 1}
      actions={run.isLive && (
        <Button primary icon="play" onClick={() => run.act("ready")}>Ready</Button>
      )}
    >
      <div class="stack centred">
        <h2>Hand {hand + 1} of {run.settings.hands}</h2>
        <p class="hand-face-down" aria-hidden="true">
          {[...deal.letters].map((_, index) => <span key={index} class="tile" />)}
        </p>
        {seat === 0
          ? <p>{other}, look away: you will get the same letters.</p>
          : <p>{other} has finished. Those words stay hidden until you have played.</p>}
      </div>
    </Panel>
  );
}
