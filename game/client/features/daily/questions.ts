/** A daily can be entered once, so whatever would cost the entry is asked about first. */
import type { Action } from "../../../rules/rules.ts";
import type { Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import type { Run } from "../../play/run.ts";
import { askFirst } from "../../ui/panels/confirm.tsx";

export function askBeforeEnding(proceed: () => void): void {
  askFirst({
    title: t("End your attempt?"),
    message: t(
      "Only your first attempt at a daily counts. If it ends here, it is not entered on the day’s board.",
    ),
    yes: t("End it"),
    no: t("Keep playing"),
  }, proceed);
}

/** Holds back a hint, or any other choice, that would make the run unranked. */
export function askBeforeUnranking(run: Run): void {
  run.holdsBack = (action, proceed) => {
    if (!wouldUnrank(run.session, action)) return false;
    askFirst({
      title: t("Give up the day’s board?"),
      message: t("After this, your attempt at the daily cannot be entered on its board."),
      yes: t("Go ahead"),
      no: t("Keep my entry"),
    }, proceed);
    return true;
  };
}

/** Tries the action on a copy. Such choices are made only while the clock stands still. */
function wouldUnrank({ setup: { rules }, state, context, pace }: Session, action: Action): boolean {
  if (pace !== "waiting" || typeof action === "number") return false;
  const copy = structuredClone(state);
  return rules.outcome(copy).rankable && rules.act(copy, action, { ...context, emit() {} }) &&
    !rules.outcome(copy).rankable;
}
