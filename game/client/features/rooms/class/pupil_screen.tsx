/** A pupil's page: their line to the class, and whatever they are doing. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { localDate } from "../../../../formats/api/calendar.ts";
import { cardToken } from "../../../../formats/api/classes.ts";
import { PACE } from "../../../../formats/api/rooms.ts";
import type { SeatedPupil } from "../../../../formats/saves/classes.ts";
import { Session } from "../../../../rules/session.ts";
import { type OpenedRun, openRun } from "../../../games/open_run.ts";
import { t } from "../../../platform/messages.ts";
import { showTitle } from "../../../platform/navigation.ts";
import { isFinal } from "../../../platform/network/http.ts";
import { sleep } from "../../../platform/slices.ts";
import { Pause } from "../../../play/hud/pause.tsx";
import { Playfield } from "../../../play/hud/playfield.tsx";
import { records } from "../../../play/records/records.ts";
import { Run } from "../../../play/run.ts";
import { clearAnnouncements } from "../../../ui/announcer.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { useConnection } from "../../../ui/meeting/connecting.tsx";
import { needsNewerText, troubleText } from "../../../ui/meeting/wording.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { Problem } from "../../../ui/panels/problem.tsx";
import { InLanguage } from "../../../ui/words/in_language.tsx";
import { RoomConnection, type RoomProps } from "../connection.ts";
import { OwnWords, SendStatus } from "../own_result.tsx";
import { Round } from "../round.tsx";
import { usePlan } from "./plan.ts";
import { dueRounds, Home, Leave, type Marked, type Unmarked } from "./pupil_home.tsx";
import { isSeated, leaveSeat } from "./seated.ts";
import { hasFinished, releaseTries, sendHeldTries } from "./tries.ts";
import { isLive, listTitle, stageOf } from "./weeks.ts";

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
    if (!atOnce) await sleep(PACE.newsInPlayMs);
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
  const work = useSignal<Marked | Unmarked | undefined>(undefined);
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

interface TryProps extends RoomProps, Marked {
  /** The teacher has ended the test. */
  readonly isStopped: boolean;
  onDone(): void;
}

function Try({ round, run, isStopped, onDone, ...room }: TryProps): VNode {
  // The record leaves the device once the server has it, and the result is still to be shown.
  const held = records.get(run.id);
  const last = useRef(held);
  const record = last.current = held ?? last.current;
  async function open(): Promise<OpenedRun> {
    const opened = await openRun(run);
    opened.recorder.run.paused.value = false;
    return opened;
  }
  if (!isStopped && (record?.stage ?? "playing") === "playing") {
    return (
      <Round {...room} seat={room.connection.seat} round={round.id} open={open} onQuit={onDone} />
    );
  }
  return (
    <Panel
      title={isStopped ? t("The test has ended") : listTitle(round)}
      interrupts
      actions={<Button primary onClick={onDone}>{t("Continue")}</Button>}
    >
      {record && (
        <div class="stack centred">
          <OwnWords record={record} />
          <SendStatus record={held ?? { ...record, stage: "sent" }} />
        </div>
      )}
    </Panel>
  );
}

/** It has no record, so it leaves nothing behind. */
function Rehearsal({ setup, game: [edition, view], onDone }: Unmarked & { onDone(): void }): VNode {
  const run = useMemo(() => new Run(new Session(setup, edition)), []);
  useLayoutEffect(() => run.revision.subscribe(() => run.session.pace === "over" && onDone()), []);
  return (
    <div>
      <Playfield run={run} view={view} />
      <Pause run={run} view={view} onQuit={onDone} />
    </div>
  );
}
