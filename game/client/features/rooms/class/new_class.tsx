import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, localDate } from "../../../../formats/api/calendar.ts";
import {
  type AskClass,
  importClass,
  MAX_CLASS_FILE_BYTES,
  parseClassFile,
} from "../../../../formats/api/class_file.ts";
import { t } from "../../../platform/messages.ts";
import { callAs } from "../../../platform/network/seat.ts";
import { wordLanguage } from "../../../platform/words/word_language.ts";
import { FileButton } from "../../../ui/controls/button.tsx";
import { LanguageField } from "../../../ui/controls/language_field.tsx";
import { useTask } from "../../../ui/task.tsx";
import { FormPanel, LabelField, useForm } from "../forms.tsx";
import { deleteRoom, makeRoom } from "../seats.ts";
import { classEnd, EndField } from "./manage.tsx";
import { useRosterField } from "./roster_field.tsx";
import { showClass } from "./teacher_screen.tsx";

const USUAL_DAYS = 365;

export function NewClass(): VNode {
  const today = localDate(Date.now());
  const { values: { name, language, lastDay }, bind } = useForm({
    name: "",
    // Pasted words do not say what language they are in, so it is asked once for the year.
    language: wordLanguage.value,
    lastDay: addDays(today, USUAL_DAYS),
  });
  const progress = useSignal<number | undefined>(undefined);
  const { field, pupils } = useRosterField();
  const task = useTask();

  async function create(): Promise<void> {
    const facts = {
      name: name.trim() || t("My class"),
      language,
      endsAt: classEnd(lastDay, today),
    };
    await makeClass(facts, (ask) => ask("/pupils", { pupils }));
  }
  async function take(file: File): Promise<void> {
    if (file.size > MAX_CLASS_FILE_BYTES) throw new Error(t("This link or file is too large."));
    const whole = parseClassFile(await file.text());
    const endsAt = whole.endsAt > Date.now() ? whole.endsAt : classEnd(lastDay, today);
    const facts = { name: whole.name, language: whole.language, endsAt };
    await makeClass(facts, (ask) => importClass(whole, ask, (share) => progress.value = share));
  }
  return (
    <FormPanel
      title={t("New class")}
      class="wide"
      action={t("Make the class")}
      isReady={pupils.length > 0 && !task.isBusy}
      submit={create}
      more={task.isBusy
        ? <progress aria-label={t("Loading")} value={progress.value} />
        : task.refusal}
    >
      <div class="columns">
        <div class="stack">
          <LabelField label={t("Class name")} placeholder={t("My class")} {...bind("name")} />
          {field}
        </div>
        <div class="stack">
          <p class="hint">
            {t(
              "Each pupil gets a card that opens their work on any device. First names are enough.",
            )}
          </p>
          <LanguageField {...bind("language")} />
          <EndField today={today} {...bind("lastDay")} />
          <FileButton icon="share" onFile={(file) => task.run(() => take(file))}>
            {t("Import a class")}
          </FileButton>
        </div>
      </div>
    </FormPanel>
  );
}

/** Makes a class, fills it and shows it. One that could not be filled is deleted again. */
async function makeClass(facts: object, fill: (ask: AskClass) => Promise<unknown>): Promise<void> {
  // The seat is saved by now: if the page dies, the teacher can still delete the names.
  const seat = await makeRoom({ use: "class", ...facts });
  try {
    await fill((path, body) => callAs("room", seat, path, body));
  } catch (error) {
    await deleteRoom(seat).catch(() => {});
    throw error;
  }
  showClass(seat);
}
