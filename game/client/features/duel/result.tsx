import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Result } from "../../../formats/api/duels.ts";
import { Series } from "../../games/hand/series.tsx";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { DuelProps } from "./connection.ts";

interface ResultProps extends DuelProps {
  readonly result: Result;
}

/** The end of a match: who won, every hand's words, and the way to a rematch. */
export function DuelResult(props: ResultProps): VNode {
  const { connection, view: { you, match }, rival, result: { winner, by }, onLeave } = props;
  const { name } = rival;
  const rounds = connection.rounds.value;
  useLayoutEffect(() => playEffect(winner === "you" ? EFFECTS.levelWon : EFFECTS.star), [winner]);
  const canRematch = !you.left && !rival.left;
  const sides = [
    { ...you, name: t("You"), hasWon: winner === "you" },
    { ...rival, hasWon: winner === "rival" },
  ];
  return (
    <Panel
      title={winner === "you" ? t("You win") : winner ? t("{name} wins", { name }) : t("A draw")}
      class="duel-result"
      interrupts
      actions={
        <>
          {canRematch && (
            <Button
              primary
              icon="again"
              pressed={you.wantsRematch}
              onClick={() => connection.askFor("rematch")}
            >
              {t("Rematch")}
            </Button>
          )}
          <Button primary={!canRematch} onClick={onLeave}>{t("Main menu")}</Button>
          <p class="pending centred" role="status">{rematchText(props)}</p>
        </>
      }
    >
      {by !== "score" && <p class="centred">{whyItEnded(props)}</p>}
      <div class="hand-sides centred">
        {sides.map(({ name, hasWon, progress, wins }, side) => (
          <div key={side} class={hasWon ? "winner" : ""}>
            <bdi translate={false}>{name}</bdi>
            <p class="points">
              {hasWon && <Icon name="trophy" />}
              <output aria-label={side === 0 ? t("Score") : t("Rival’s total")}>
                {progress.score}
              </output>
            </p>
            {match > 1 && (
              <p class="hint">{t("Won {wins} of {matches}", { wins, matches: match })}</p>
            )}
          </div>
        ))}
      </div>
      {rounds.length > 0 && <Series names={[t("You"), name]} rounds={rounds} />}
    </Panel>
  );
}

/** For a match that was not played to its end. */
function whyItEnded({ view: { you, terms }, rival, result }: ResultProps): ComponentChildren {
  const name = <bdi translate={false}>{rival.name}</bdi>;
  if (result.by === "forfeit") {
    return result.winner === "you"
      ? rich("{name} left before the end, and so forfeited.", { name })
      : t("You left before the end, and so forfeited.");
  }
  return you.progress.finished === terms.hands
    ? rich(
      "You ended the match on the totals. Any words that {name} has played offline will still count.",
      { name },
    )
    : rich("{name} had finished, waited, and ended the match on the totals.", { name });
}

function rematchText({ connection, view: { you }, rival }: DuelProps): string {
  const { name } = rival;
  if (rival.left) return t("{name} has left.", { name });
  if (you.left) return "";
  if (rival.wantsRematch) return t("{name} wants a rematch.", { name });
  return troubleText(connection.poller) ?? (you.wantsRematch ? t("Waiting for an answer…") : "");
}
