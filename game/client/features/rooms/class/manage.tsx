/** A class's name, its end, its keys, its lists and its file. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, localDate } from "../../../../formats/api/calendar.ts";
import { exportClass } from "../../../../formats/api/class_file.ts";
import { MAX_CLASS_DAYS } from "../../../../formats/api/classes.ts";
import type { RoomView } from "../../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../../formats/saves/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { goBack, showTitle } from "../../../platform/navigation.ts";
import { callAs } from "../../../platform/network/seat.ts";
import { toast } from "../../../platform/toast.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { downloadText } from "../../../ui/output/download.ts";
import { askFirst } from "../../../ui/panels/confirm.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { HandOver, SpareKey } from "../private_link.tsx";
import { forgetSeat } from "../seats.ts";
import { DateField, LabelField, useTask } from "./forms.tsx";
import type { PlanProps } from "./plan.ts";
import { endOfDay } from "./weeks.ts";
import { wordsText } from "./wording.ts";

export function ManageClass({ plan }: PlanProps): VNode | null {
  const { connection, view: { lists } } = plan;
  const view = connection.view.value;
  const savedDay = localDate(view?.endsAt ?? 0);
  const name = useSignal(plan.name);
  const lastDay = useSignal(savedDay);
  const task = useTask();
  if (!view) return null;
  const today = localDate(connection.now());

  async function save(): Promise<void> {
    const endsAt = lastDay.value === savedDay ? undefined : classEnd(lastDay.value, today);
    const changes = { name: name.value.trim() || undefined, endsAt };
    connection.receive(await connection.request<RoomView>("/class", changes));
    goBack();
  }
  async function saveFile(): Promise<void> {
    const file = await exportClass((path, body) => connection.request(path, body));
    downloadText(`${plan.name} ${today}.json`, JSON.stringify(file), "application/json");
  }
  async function erase(): Promise<void> {
    await deleteClass(connection.seat);
    showTitle();
    toast(t("The class and its results are deleted."));
  }
  function askToDelete(title: string, message: string, work: () => Promise<unknown>): void {
    askFirst({ title, message, yes: t("Delete"), no: t("Cancel") }, () => task.run(work));
  }

  const isChanged = name.value !== plan.name || lastDay.value !== savedDay;
  return (
    <Panel
      title={t("Manage")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          {task.isBusy && <progress aria-label={t("Loading")} />}
          <Button primary icon="check" disabled={!isChanged} onClick={() => task.run(save)}>
            {t("Save")}
          </Button>
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <LabelField
            label={t("Class name")}
            value={name.value}
            onChange={(text) => name.value = text}
          />
          <EndField today={today} value={lastDay.value} onChange={(day) => lastDay.value = day} />
          <p class="hint">
            {t("Its file holds every card and result. Import it under New class, on any server.")}
          </p>
          <Button icon="save" onClick={() => task.run(saveFile)}>{t("Export the class")}</Button>
          <Button
            icon="cross"
            onClick={() =>
              askToDelete(
                t("Delete the class?"),
                t("Its lists, names and results are deleted from the server for good."),
                erase,
              )}
          >
            {t("Delete the class")}
          </Button>
        </div>
        <div class="stack">
          <h2>{t("On another device")}</h2>
          <HandOver connection={connection} view={view} />
          <SpareKey connection={connection} view={view} />
        </div>
      </div>
      {lists.length > 0 && <h2>{t("This class’s lists")}</h2>}
      <ul class="room-list">
        {lists.toReversed().map(({ id, name, length }) => (
          <li key={id}>
            <span>
              <bdi translate={false}>{name}</bdi> <small class="hint">{wordsText(length)}</small>
            </span>
            <Button
              icon="cross"
              label={t("Remove {name}", { name })}
              onClick={() =>
                askToDelete(
                  t("Remove {name}?", { name }),
                  t("The weeks that have this list keep their words and results."),
                  () => plan.change(`/lists/${id}/delete`),
                )}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export async function deleteClass(seat: RoomSeat): Promise<void> {
  await callAs("room", seat, "/delete", {});
  forgetSeat(seat);
}

interface EndFieldProps {
  readonly today: string;
  readonly value: string;
  onChange(date: string): void;
}

export function EndField({ today, ...field }: EndFieldProps): VNode {
  return (
    <>
      <DateField
        label={t("Last day")}
        min={today}
        max={addDays(today, MAX_CLASS_DAYS)}
        {...field}
      />
      <p class="hint">{t("After this day the class and its results are erased.")}</p>
    </>
  );
}

/** When a class with this last day ends. Throws if it is out of range. */
export function classEnd(lastDay: string, today: string): number {
  if (lastDay >= today && lastDay <= addDays(today, MAX_CLASS_DAYS)) return endOfDay(lastDay);
  throw new Error(t("Pick a last day within the next {days} days.", { days: MAX_CLASS_DAYS }));
}
