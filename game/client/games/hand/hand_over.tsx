import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Hand } from "../../../rules/hand/state.ts";
import { rich, t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { clearAnnouncements } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { sideNames } from "./seats.ts";

/** Between two players' turns. It shows neither the tiles nor anyone's words. */
export function HandOver({ run }: RunProps<Hand>): VNode {
  const { hand, seat, deal } = run.state.attempt;
  const names = sideNames(run.session, run.isLive);
  const other = <bdi>{names[1 - seat]}</bdi>;
  // Or a screen reader could still read the first player's last word.
  useLayoutEffect(clearAnnouncements, []);
  return (
    <Panel
      title={t("{name}’s turn", { name: names[seat] ?? "" })}
      interrupts={seat === 1}
      actions={run.isLive && (
        <Button primary icon="play" onClick={() => run.act("ready")}>{t("Ready")}</Button>
      )}
    >
      <div class="stack centred">
        <h2>{t("Hand {number} of {hands}", { number: hand + 1, hands: run.settings.hands })}</h2>
        <p class="hand-face-down" aria-hidden="true">
          {[...deal.letters].map((_, index) => <span key={index} class="tile" />)}
        </p>
        {seat === 0
          ? <p>{rich("{other}, look away: you will get the same letters.", { other })}</p>
          : (
            <p>
              {rich("{other} has finished. Those words stay hidden until you have played.", {
                other,
              })}
            </p>
          )}
      </div>
    </Panel>
  );
}
