import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Result } from "../../../formats/api/duels.ts";
import { Series } from "../../games/hand/series.tsx";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import type { DuelProps } from "./props.ts";
import { rivalName } from "./wording.ts";

interface ResultProps extends DuelProps {
  readonly result: Result;
}

/** The end of a match: who won, every hand's words, and the way to a rematch. */
export function DuelResult(props: ResultProps): VNode {
  const { connection, view: { you, match }, rival, result: { winner, by }, onLeave } = props;
  const name = rivalName(rival);
  const rounds = connection.rounds.value;
  useLayoutEffect(() => playEffect(winner === "you" ? EFFECTS.levelWon : EFFECTS.star), []);
  const sides = [
    { ...you, name: "You", hasWon: winner === "you" },
    { ...rival, name, hasWon: winner === "rival" },
  ];
  return (
    <Panel
      title={winner === "you" ? "You win" : winner ? `${name} wins` : "A draw"}
      class="duel-result"
      interrupts
      actions={
        <>
          {!rival.left && (
            <Button
              primary
              icon="again"
              pressed={you.wantsRematch}
              onClick={() => connection.askRematch()}
            >
              Rematch
            </Button>
          )}
          <Button primary={rival.left} onClick={onLeave}>Main menu</Button>
          <p class="duel-pending centred" role="status">{rematchText(props)}</p>
        </>
      }
    >
      {by === "forfeit" && (
        <p class="centred">
          {winner === "you" ? <bdi>{name}</bdi> : "You"} left before the end, and so forfeited.
        </p>
      )}
      <div class="hand-sides centred">
        {sides.map(({ name, hasWon, progress, wins }, side) => (
          <div key={side} class={hasWon ? "winner" : ""}>
            <bdi>{name}</bdi>
            <p class="points">
              {hasWon && <Icon name="trophy" />}
              <output aria-label={side === 0 ? "Score" : "Rival’s total"}>{progress.score}</output>
            </p>
            {match > 1 && <p class="hint">Won {wins} of {match}</p>}
          </div>
        ))}
      </div>
      {rounds.length > 0 && <Series names={["You", name]} rounds={rounds} />}
    </Panel>
  );
}

function rematchText({ connection, view: { you }, rival }: DuelProps): string {
  if (!connection.isInTouch.value) return "No connection. Still trying…";
  if (rival.left) return `${rivalName(rival)} has left.`;
  if (rival.wantsRematch) return `${rivalName(rival)} wants a rematch.`;
  return you.wantsRematch ? "Waiting for an answer…" : "";
}
