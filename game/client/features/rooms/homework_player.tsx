import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_ROUNDS } from "../../../formats/api/rooms.ts";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import { OwnWords, SendStatus } from "./own_result.tsx";
import { PinNote } from "./pin.tsx";
import { Round } from "./round.tsx";
import { roundOf, runId, runsOf } from "./sending.ts";
import { closingText, roomTitle } from "./wording.ts";

/** A pupil's homework: straight into the first try or an unfinished one, and else the last result. */
export function HomeworkPlayer(room: RoomProps): VNode {
  const { connection, view } = room;
  const { seat } = connection;
  const [own] = view.standings;
  const tries = Math.max(own?.round ?? 0, ...runsOf(seat).map(roundOf));
  const last = records.get(runId(seat, tries));
  const isOver = connection.phase.value === "over";
  const chosen = useSignal(last?.stage === "playing" ? tries : tries === 0 && !isOver ? 1 : 0);

  const round = chosen.value;
  if (round > 0 && (records.get(runId(seat, round))?.stage ?? "playing") === "playing") {
    return <Round key={round} {...room} seat={seat} round={round} onQuit={showTitle} />;
  }
  const canPlay = !isOver && tries < MAX_ROUNDS;
  async function tryAgain(): Promise<void> {
    await connection.refresh();
    if (connection.phase.peek() !== "over") chosen.value = tries + 1;
  }
  return (
    <Panel
      title={roomTitle(view.terms)}
      interrupts
      actions={
        <>
          <Button primary onClick={showTitle}>{t("Main menu")}</Button>
          {canPlay && <Button icon="again" onClick={tryAgain}>{t("Try again ##homework")}</Button>}
        </>
      }
    >
      <div class="stack centred">
        {tries > 0 && (
          <>
            <p>{t("{name}, try {number}", { name: own?.name ?? "", number: tries })}</p>
            <Value class="large" label={t("Score")}>{last?.score ?? own?.score}</Value>
          </>
        )}
        {last && <OwnWords record={last} />}
        {last && <SendStatus record={last} />}
        {last?.stage === "sent" && own?.finished && own.score !== last.score && (
          <p class="hint">
            {t("Your last finished try is the one that counts. It scored {score, number}.", {
              score: own.score,
            })}
          </p>
        )}
        {canPlay && <PinNote pin={seat.pin} />}
        <p class="hint">{closingText(view.endsAt, isOver)}</p>
      </div>
    </Panel>
  );
}
