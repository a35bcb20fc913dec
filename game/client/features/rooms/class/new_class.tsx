import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { addDays, localDate } from "../../../../formats/api/calendar.ts";
import {
  type AskClass,
  importClass,
  MAX_CLASS_FILE_BYTES,
  parseClassFile,
} from "../../../../formats/api/class_file.ts";
import type { RoomView } from "../../../../formats/api/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { call } from "../../../platform/network/http.ts";
import { callAs, newToken } from "../../../platform/network/seat.ts";
import { wordLanguage } from "../../../platform/words/word_language.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { LanguageField } from "../../../ui/controls/language_field.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { saveSeat } from "../seats.ts";
import { LabelField, useTask } from "./forms.tsx";
import { classEnd, deleteClass, EndField } from "./manage.tsx";
import { useRosterField } from "./roster_field.tsx";
import { showClass } from "./teacher_screen.tsx";

const USUAL_DAYS = 365;

export function NewClass(): VNode {
  const today = localDate(Date.now());
  const name = useSignal("");
  const language = useSignal(wordLanguage.value);
  const lastDay = useSignal(addDays(today, USUAL_DAYS));
  const progress = useSignal<number | undefined>(undefined);
  const { field, pupils } = useRosterField();
  const picker = useRef<HTMLInputElement>(null);
  const task = useTask();

  async function create(): Promise<void> {
    const facts = { name: name.value.trim() || t("My class"), language: language.value };
    const endsAt = classEnd(lastDay.value, today);
    await makeClass({ ...facts, endsAt }, (ask) => ask("/pupils", { pupils }));
  }

  async function take(file: File): Promise<void> {
    if (file.size > MAX_CLASS_FILE_BYTES) throw new Error(t("This link or file is too large."));
    const whole = parseClassFile(await file.text());
    const { name, language } = whole;
    const endsAt = whole.endsAt > Date.now() ? whole.endsAt : classEnd(lastDay.value, today);
    await makeClass(
      { name, language, endsAt },
      (ask) => importClass(whole, ask, (share) => progress.value = share),
    );
  }

  return (
    <Panel
      title={t("New class")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          {task.isBusy && <progress aria-label={t("Loading")} value={progress.value} />}
          <Button primary icon="people" disabled={!pupils.length} onClick={() => task.run(create)}>
            {t("Make the class")}
          </Button>
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <LabelField
            label={t("Class name")}
            placeholder={t("My class")}
            value={name.value}
            onChange={(text) => name.value = text}
          />
          {field}
        </div>
        <div class="stack">
          <p class="hint">
            {t(
              "Each pupil gets a card that opens their work on any device. First names are enough.",
            )}
          </p>
          <LanguageField value={language.value} onChange={(code) => language.value = code} />
          <EndField today={today} value={lastDay.value} onChange={(day) => lastDay.value = day} />
          <Button icon="share" onClick={() => picker.current?.click()}>
            {t("Import a class")}
          </Button>
          <input
            type="file"
            hidden
            ref={picker}
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) void task.run(() => take(file));
              // Or the same file could not be chosen twice.
              currentTarget.value = "";
            }}
          />
        </div>
      </div>
    </Panel>
  );
}

/** Makes a class, fills it and shows it. One that could not be filled is deleted again. */
async function makeClass(
  facts: { readonly name: string; readonly language: string; readonly endsAt: number },
  fill: (ask: AskClass) => Promise<unknown>,
): Promise<void> {
  const token = newToken();
  const { code, use } = await call<RoomView>("rooms", { body: { use: "class", ...facts }, token });
  const seat = { code, token, use, name: null, title: facts.name, at: Date.now() };
  // Saved first: if the page dies now, the teacher can still reach the names and delete them.
  saveSeat(seat);
  try {
    await fill((path, body) => callAs("room", seat, path, body));
  } catch (error) {
    await deleteClass(seat).catch(() => {});
    throw error;
  }
  showClass(seat);
}
