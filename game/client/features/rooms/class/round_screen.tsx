/** One practice or test: its pupils against its words, and its dates. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { localDate } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import type { PupilResult, RoomResults } from "../../../../formats/api/rooms.ts";
import { watchReplay } from "../../../games/watch.tsx";
import { t } from "../../../platform/messages.ts";
import { goBack, openScreen } from "../../../platform/navigation.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import { tryToShow } from "../../../play/replays/viewer_error.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { askFirst } from "../../../ui/panels/confirm.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { Sheet } from "../results_screen.tsx";
import { ResultsNotes, ResultsTable } from "../results_table.tsx";
import { DateField, useTask } from "./forms.tsx";
import type { PlanProps } from "./plan.ts";
import { timesOf } from "./set_week.tsx";
import { isLive, pupilsOf, stageOf } from "./weeks.ts";
import { groupText, kindText, weekText, whenText } from "./wording.ts";

export function RoundScreen({ plan, id }: PlanProps & { readonly id: number }): VNode {
  const { connection, view } = plan;
  const cells = view.pupils.map(({ cells }) => cells[id]);
  const loaded = useLoaded(
    JSON.stringify(cells.map((cell) => cell?.finished ? cell : cell && "begun")),
    () => untilAnswered(() => connection.request<RoomResults>(`/results?round=${id}`)),
  );
  // The table stays while a newer one is on its way.
  const last = useRef(loaded.value);
  const results = last.current = loaded.value ?? last.current;
  const task = useTask();
  const round = view.rounds.find((round) => round.id === id);
  if (!round) return <Panel title={t("Results")} onBack={goBack} />;
  const { activity, group, week, terms: { language, listName } } = round;
  const about = [weekText(week), groupText(group), listName ?? ""];
  const isOn = stageOf(round, plan.now) === "open";

  function watch({ id: pupil, run }: PupilResult): Promise<void> {
    return tryToShow(async () => {
      const path = `/runs/${pupil}/${id}?attempt=${run?.attempt}`;
      await watchReplay((await connection.request<{ replay: string }>(path)).replay);
    });
  }
  function askToDelete(): void {
    const message = t("Nobody has begun it. The class keeps its list.");
    askFirst(
      { title: t("Take it off the week?"), message, yes: t("Delete"), no: t("Cancel") },
      () => task.run(() => plan.change(`/rounds/${id}/delete`).then(goBack)),
    );
  }
  const startOrStop = () => task.run(() => plan.change(`/rounds/${id}/${isOn ? "stop" : "start"}`));
  return (
    <Panel
      title={kindText(activity)}
      class="room-results"
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          <Button icon="print" onClick={() => print()}>{t("Print")}</Button>
          {isLive(round)
            ? (
              <Button icon={isOn ? "check" : "play"} onClick={startOrStop}>
                {isOn ? t("End the test") : t("Start the test")}
              </Button>
            )
            : (
              <Button icon="calendar" onClick={() => openScreen(<Dates {...{ plan, round }} />)}>
                {t("Change dates")}
              </Button>
            )}
          {!pupilsOf(view, round).some(({ cells }) => cells[id]) && (
            <Button icon="cross" onClick={askToDelete}>{t("Delete")}</Button>
          )}
        </>
      }
    >
      <p class="hint centred">{[...about, whenText(round, plan.now)].join(" · ")}</p>
      {!results ? <progress aria-label={t("Loading")} /> : (
        <>
          <div class="table-scroller" tabIndex={0}>
            <ResultsTable {...{ results, language }} namesTries onWatch={watch} />
          </div>
          <ResultsNotes {...{ results, language }} />
          <Sheet
            title={`${plan.name}: ${kindText(activity)}`}
            {...{ about, results, language }}
            namesTries
          />
        </>
      )}
    </Panel>
  );
}

function Dates({ plan, round }: PlanProps & { readonly round: ClassRound }): VNode {
  const opens = useSignal(localDate(round.startsAt));
  const due = useSignal(localDate(round.endsAt));
  const task = useTask();
  async function save(): Promise<void> {
    await plan.change(`/rounds/${round.id}`, timesOf(opens.value, due.value, plan.today));
    goBack();
  }
  return (
    <Panel
      title={t("Change dates")}
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          <Button primary icon="check" onClick={() => task.run(save)}>{t("Save")}</Button>
        </>
      }
    >
      <div class="class-dates">
        <DateField label={t("Opens")} value={opens.value} onChange={(day) => opens.value = day} />
        <DateField label={t("Due")} value={due.value} onChange={(day) => due.value = day} />
      </div>
    </Panel>
  );
}
