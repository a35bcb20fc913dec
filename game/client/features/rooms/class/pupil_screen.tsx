/** A pupil's page: their line to the class, and whatever they are doing. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { localDate } from "../../../../formats/api/calendar.ts";
import { cardToken } from "../../../../formats/api/classes.ts";
import { PACE } from "../../../../formats/api/rooms.ts";
import type { SeatedPupil } from "../../../../formats/saves/classes.ts";
import { t } from "../../../platform/messages.ts";
import { showTitle } from "../../../platform/navigation.ts";
import { isFinal } from "../../../platform/network/http.ts";
import { clearAnnouncements } from "../../../ui/announcer.tsx";
import { useConnection } from "../../../ui/meeting/connecting.tsx";
import { needsNewerText, troubleText } from "../../../ui/meeting/wording.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { Problem } from "../../../ui/panels/problem.tsx";
import { InLanguage } from "../../../ui/words/in_language.tsx";
import { RoomConnection } from "../connection.ts";
import { usePlan } from "./plan.ts";
import { dueRounds, Home, Leave, type Work } from "./pupil_home.tsx";
import { Rehearsal, Try } from "./playing.tsx";
import { isSeated, leaveSeat } from "./seated.ts";
import { hasFinished, releaseTries, sendHeldTries } from "./tries.ts";
import { isLive, stageOf } from "./weeks.ts";

/** How long the page listens with no touch. At work in their own time, a pupil needs no news. */
const PATIENCE_MS = { live: 30 * 60_000, home: 2 * 60_000, working: 0 };

class PupilConnection extends RoomConnection {
  patience = PATIENCE_MS.home;

  /** A card is no seat for the list of rooms, where anyone at the device could pick it. */
  protected override remember(): void {}

  protected override patienceMs(): number {
    return this.patience;
  }

  protected override async poll(atOnce: boolean): Promise<void> {
    // Each classmate's result counts as news, so in a lesson there is always some.
    if (!atOnce) await new Promise((resolve) => setTimeout(resolve, PACE.newsInPlayMs));
    if (!this.poller.isStopped) this.receive(await this.request(this.newsPath(atOnce)));
  }
}

export function PupilScreen({ code, card }: SeatedPupil): VNode {
  const connection = useConnection(() =>
    new PupilConnection({ code, token: cardToken(card), name: "", title: "", at: 0 })
  );
  const view = connection.view.value;
  const failure = connection.failure.value;
  const news = view && [view.planRevision, view.standings, localDate(view.now)];
  const plan = usePlan(connection, JSON.stringify(news));
  const work = useSignal<Work | undefined>(undefined);
  const [pupil] = plan.view.pupils;

  const isHere = isSeated(code, card);
  useLayoutEffect(() => {
    if (isFinal(failure) && isHere) leaveSeat();
    if (isHere || failure) return;
    if (pupil) releaseTries(plan, pupil);
    showTitle();
  }, [isHere, failure]);
  useEffect(() => pupil && sendHeldTries(plan, pupil), [pupil?.id]);

  if (failure) {
    const message = isFinal(failure)
      ? t("It has been replaced, or its class has ended. Ask your teacher.")
      : needsNewerText();
    return <Problem title={t("This card does not work")} message={message} />;
  }
  if (!view || !pupil) {
    return (
      <Panel title={t("My class")} class="narrow" onBack={showTitle} actions={<Leave />}>
        <p class="empty" role="status">{troubleText(connection.poller) ?? t("Connecting…")}</p>
      </Panel>
    );
  }

  const doing = work.value;
  const round = doing && "round" in doing
    ? plan.view.rounds.find(({ id }) => id === doing.round.id) ?? doing.round
    : undefined;
  const awaitsTeacher = (round ? [round] : doing ? [] : dueRounds(plan))
    .some((round) => isLive(round) && !hasFinished(plan, pupil, round));
  connection.patience = PATIENCE_MS[awaitsTeacher ? "live" : doing ? "working" : "home"];
  function onDone(): void {
    work.value = undefined;
    // The last answer would stay in the page, for a screen reader to find.
    clearAnnouncements();
    connection.poller.touch();
    plan.refresh().catch(() => {});
  }
  if (!doing) return <Home plan={plan} pupil={pupil} onWork={(next) => work.value = next} />;
  const isStopped = round !== undefined && isLive(round) && stageOf(round, plan.now) === "closed";
  return (
    <InLanguage code={view.terms.language}>
      {"run" in doing
        ? <Try {...{ connection, view, isStopped, onDone }} {...doing} />
        : <Rehearsal {...doing} onDone={onDone} />}
    </InLanguage>
  );
}
