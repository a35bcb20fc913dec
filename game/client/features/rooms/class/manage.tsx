/** A class's name, its end, its keys, its lists and its file. */
import type { VNode } from "preact";
import { addDays, localDate } from "../../../../formats/api/calendar.ts";
import { exportClass } from "../../../../formats/api/class_file.ts";
import { MAX_CLASS_DAYS } from "../../../../formats/api/classes.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { downloadText } from "../../../ui/output/download.ts";
import { useTask } from "../../../ui/task.tsx";
import type { RoomProps } from "../connection.ts";
import { type Bound, DateField, FormPanel, LabelField, useForm } from "../forms.tsx";
import { DeleteRoom, Keys, RemovableList } from "../manage_screen.tsx";
import { wordsText } from "../wording.ts";
import type { PlanProps } from "./plan.ts";
import { spanOf } from "./weeks.ts";

export function ManageClass({ plan, connection, view: first }: PlanProps & RoomProps): VNode {
  const view = connection.view.value ?? first;
  const savedDay = localDate(view.endsAt);
  const today = localDate(connection.now());
  const { values: { name, lastDay }, bind } = useForm({ name: plan.name, lastDay: savedDay });
  const lists = plan.view.lists.map((list) => ({ ...list, note: wordsText(list.length) }));
  const task = useTask();

  async function save(): Promise<void> {
    const endsAt = lastDay === savedDay ? undefined : classEnd(lastDay, today);
    const changes = { name: name.trim() || undefined, endsAt };
    connection.receive(await connection.request("/class", changes));
    goBack();
  }
  async function saveFile(): Promise<void> {
    const file = await exportClass((path, body) => connection.request(path, body));
    downloadText(`${plan.name} ${today}.json`, JSON.stringify(file), "application/json");
  }
  const isChanged = name !== plan.name || lastDay !== savedDay;
  return (
    <FormPanel title={t("Manage")} class="wide" isReady={isChanged} submit={save}>
      <div class="columns">
        <div class="stack">
          <LabelField label={t("Class name")} {...bind("name")} />
          <EndField today={today} {...bind("lastDay")} />
          <p class="hint">
            {t("Its file holds every card and result. Import it under New class, on any server.")}
          </p>
          <Button icon="save" onClick={() => task.run(saveFile)}>{t("Export the class")}</Button>
          {task.isBusy && <progress aria-label={t("Loading")} />}
          {task.refusal}
          <DeleteRoom seat={connection.seat} isClass />
        </div>
        <div class="stack">
          <Keys connection={connection} view={view} />
        </div>
      </div>
      {lists.length > 0 && (
        <RemovableList
          title={t("This class’s lists")}
          rows={lists.toReversed()}
          warning={t("The weeks that have this list keep their words and results.")}
          remove={(id) => plan.change(`/lists/${id}/delete`)}
        />
      )}
    </FormPanel>
  );
}

export function EndField({ today, ...field }: Bound<string> & { readonly today: string }): VNode {
  const max = addDays(today, MAX_CLASS_DAYS);
  return (
    <>
      <DateField label={t("Last day")} min={today} max={max} {...field} />
      <p class="hint">{t("After this day the class and its results are erased.")}</p>
    </>
  );
}

/** When a class with this last day ends. Throws if it is out of range. */
export function classEnd(lastDay: string, today: string): number {
  const isInRange = lastDay >= today && lastDay <= addDays(today, MAX_CLASS_DAYS);
  if (isInRange) return spanOf(today, lastDay).endsAt;
  throw new Error(t("Pick a last day within the next {days} days.", { days: MAX_CLASS_DAYS }));
}
