import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { textOf } from "../../../rules/letters.ts";
import { Table } from "../../games/hand/table.tsx";
import { HAND_VIEW } from "../../games/hand/view.tsx";
import { t } from "../../platform/messages.ts";
import { useLive } from "../../play/hooks.ts";
import { Pause } from "../../play/hud/pause.tsx";
import { Playfield } from "../../play/hud/playfield.tsx";
import { announce } from "../../ui/announcer.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";
import { BetweenHands } from "./between_hands.tsx";
import type { DuelProps } from "./connection.ts";
import { RivalProgress } from "./rival.tsx";
import { rivalName } from "./wording.ts";

/** A match in play: Hand's own table, with the rival's progress above it. */
export function Match(props: DuelProps): VNode {
  const { run, rival, view, onLeave } = props;
  const phase = useLive(run, (state) => state.phase);
  const hand = useLive(run, (state) => state.attempt.hand);
  useLayoutEffect(() => {
    // The hand was dealt before anything listened.
    if (phase === "playing") run.cue({ type: "dealt", hand, letters: textOf(run.state.rack) });
  }, [run]);
  const { finished, score } = rival.progress;
  useLayoutEffect(() => {
    if (finished === 0) return;
    announce(
      t(
        "{name} has finished {finished, plural, one {# hand} other {# hands}}, with {score, plural, one {# point} other {# points}}.",
        { name: rivalName(rival), finished, score },
      ),
    );
  }, [finished]);

  const isDone = phase === "review" && hand + 1 === view.terms.hands;
  const quit = (): void => isDone ? onLeave() : askBeforeForfeit(onLeave);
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

function askBeforeForfeit(leave: () => void): void {
  askFirst({
    title: t("Leave the duel?"),
    message: t("You have hands still to play, so your rival would win."),
    yes: t("Leave and forfeit"),
    no: t("Stay"),
  }, leave);
}
