/** Exporting and importing all that this device has saved. */
import { localDate } from "../../../formats/api/calendar.ts";
import { addSave, type CheckedSave, type Device, makeBackup } from "../../../formats/backup.ts";
import { FormatError } from "../../../formats/format_error.ts";
import type { SaveFormat } from "../../../formats/save.ts";
import { type RunRecord, RUNS } from "../../../formats/saves/runs.ts";
import { askWorker } from "../../platform/assets.ts";
import { t } from "../../platform/messages.ts";
import { nextTask } from "../../platform/slices.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { messageOf } from "../../ui/error_text.ts";
import { downloadText } from "../../ui/output/download.ts";
import type { Checked } from "./import_worker.ts";
import { fileNewWords } from "./store.ts";

/** A file holds all runs as one save, where the device has a save for each. */
const ALL_RUNS: Pick<Stored<RunRecord[]>, "value" | "update"> = {
  get value() {
    return records.store.latestAll();
  },
  update: (change) => records.store.merge(change(ALL_RUNS.value)),
};

function saveOf<T>(format: SaveFormat<T>): Pick<Stored<T>, "value" | "update"> {
  // A format's name says what it holds, which the types cannot know.
  return format.name === RUNS.name ? ALL_RUNS as unknown as Stored<T> : Stored.of(format);
}

const THIS_DEVICE: Device = {
  read: (format) => saveOf(format).value,
  update: (format, change) => saveOf(format).update(change),
};

export function exportData(): void {
  fileNewWords();
  downloadText(`letter-rain-${localDate(Date.now())}.json`, makeBackup(THIS_DEVICE));
}

/** Throws an error that says what was wrong with the file, or what could not be saved. */
export async function importData(file: File): Promise<void> {
  const saves = await check(file).catch((cause: unknown) => {
    throw new Error(t("{cause} Nothing was changed.", { cause: messageOf(cause) }), { cause });
  });
  const unsaved: string[] = [];
  for (const save of saves) {
    if (!addSave(save, THIS_DEVICE)) unsaved.push(save.name);
    await nextTask();
  }
  if (unsaved.length === 0) return;
  const names = unsaved.join(", ");
  throw new Error(t("This browser would not save these, so keep the file: {names}.", { names }));
}

async function check(file: File): Promise<CheckedSave[]> {
  const checked = await askWorker<Checked>("features/word_book/import_worker.ts", file);
  if ("saves" in checked) return checked.saves;
  throw new FormatError(checked.problem, checked.message);
}
