import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DuelView } from "../../../formats/api/duels.ts";
import { DUEL_SEATS } from "../../../formats/saves/duels.ts";
import { t } from "../../platform/messages.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { Button } from "../../ui/controls/button.tsx";
import { troubleText } from "../../ui/meeting/wording.ts";
import type { DuelProps } from "./connection.ts";
import { rivalName } from "./wording.ts";

/** The offer to end a stalled match is announced this long before it can be taken up. */
const STALL_NOTICE_SECONDS = 60;

/** How far the rival has come: their hand, their tiles face down, and their total. */
export function RivalProgress({ connection, view, rival, run }: DuelProps): VNode {
  const { finished, lettersUsed, score } = rival.progress;
  const { hands } = view.terms;
  const { size } = run.state.attempt.deal;
  const used = t("{count, plural, one {# letter} other {# letters}} used", { count: lettersUsed });
  const trouble = connection.poller.state.value === "unreachable" && Stored.of(DUEL_SEATS).isSaved
    ? t("No connection. Your words are saved, and will be sent.")
    : troubleText(connection.poller);
  return (
    <div class="duel-rival" role="group" aria-label={t("Rival")}>
      <div>
        <bdi translate={false}>{rivalName(rival)}</bdi>
        <span class="hint">
          {finished === hands
            ? t("Finished")
            : t("Hand {number}/{hands}", { number: finished + 1, hands })}
        </span>
      </div>
      {finished < hands && (
        <span class="duel-tiles" role="img" aria-label={used}>
          {Array.from(
            { length: size },
            (_, at) => <i key={at} class={at < lettersUsed ? "used" : ""} />,
          )}
        </span>
      )}
      <output key={score} aria-label={t("Rival’s total")} aria-live="off">{score}</output>
      <p class="duel-trouble" role="status">
        {trouble ?? (finished === hands && view.you.progress.finished < hands &&
          t("If you make no play for two minutes, they may end the match."))}
      </p>
    </div>
  );
}

/** For a player who has finished, against a rival who does not play. */
export function EndOffer({ connection, view }: DuelProps): VNode | null {
  const seconds = useCountdown(view, view.endIn ?? Infinity);
  if (seconds > STALL_NOTICE_SECONDS) return null;
  return seconds > 0
    ? (
      <p class="hint">
        {t("If no play comes in {seconds} s, you may end the match.", { seconds })}
      </p>
    )
    : <Button onClick={() => connection.endStalled()}>{t("End it on these totals")}</Button>;
}

/** Counts down from what the server's last answer said. */
function useCountdown(view: DuelView, seconds: number): number {
  const waited = useSignal(0);
  useLayoutEffect(() => {
    waited.value = 0;
    const timer = setInterval(() => waited.value++, 1000);
    return () => clearInterval(timer);
  }, [view]);
  return Math.max(0, seconds - waited.value);
}
