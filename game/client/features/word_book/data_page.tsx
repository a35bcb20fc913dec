/** Exports and imports all that this device has saved, and opens replay files. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { localDate } from "../../../formats/api/calendar.ts";
import {
  addSave,
  type CheckedSave,
  type Device,
  makeBackup,
  MAX_BACKUP_BYTES,
} from "../../../formats/backup.ts";
import { MAX_REPLAY_FILE_BYTES } from "../../../formats/challenge.ts";
import { FormatError } from "../../../formats/format_error.ts";
import type { SaveFormat } from "../../../formats/save.ts";
import { type RunRecord, RUNS } from "../../../formats/saves/runs.ts";
import { askWorker } from "../../platform/assets.ts";
import { t } from "../../platform/messages.ts";
import { nextTask } from "../../platform/slices.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { Button, FileButton } from "../../ui/controls/button.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { downloadText } from "../../ui/output/download.ts";
import { useTask } from "../../ui/task.tsx";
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

function exportData(): void {
  fileNewWords();
  downloadText(`letter-rain-${localDate(Date.now())}.json`, makeBackup(THIS_DEVICE));
}

/** Throws an error that says what was wrong with the file, or what could not be saved. */
async function importData(file: File): Promise<void> {
  const saves = await check(file).catch((cause: unknown) => {
    throw new Error(t("{cause} Nothing was changed.", { cause: messageOf(cause) }), { cause });
  });
  let isSaved = true;
  for (const save of saves) {
    if (!addSave(save, THIS_DEVICE)) isSaved = false;
    await nextTask();
  }
  if (!isSaved) throw new Error(t("This browser would not save all of it, so keep the file."));
}

async function check(file: File): Promise<CheckedSave[]> {
  const checked = await askWorker<Checked>("features/word_book/import_worker.ts", file);
  if ("saves" in checked) return checked.saves;
  throw new FormatError(checked.problem, checked.message);
}

export interface DataProps {
  /** Throws an error that says what is wrong with the file. */
  onReplayFile(text: string): Promise<void>;
  onImported(): void;
}

export function DataPage({ onReplayFile, onImported }: DataProps): VNode {
  return (
    <>
      <section class="stack">
        <h2>{t("Your data")}</h2>
        <p>
          {t(
            "Your words, scores, lists, streak and options are kept on this device. Export them to a file to keep them safe, or to take them to another device.",
          )}
        </p>
        <div class="row">
          <Button icon="save" onClick={exportData}>{t("Export")}</Button>
          <ReadButton
            label={t("Import")}
            maxBytes={MAX_BACKUP_BYTES}
            take={async (file) => {
              await importData(file);
              onImported();
              return t("Imported. All that was here is here still.");
            }}
          />
        </div>
        <p class="hint">
          {t("Importing adds to what is here. Only your options are replaced.")}{" "}
          {t("Keys to rooms are not exported.")}
        </p>
      </section>
      <section class="stack">
        <h2>{t("Replay files")}</h2>
        <p>{t("Watch a run that you saved or were sent, or play against its ghost.")}</p>
        <div class="row">
          <ReadButton
            label={t("Open a replay")}
            maxBytes={MAX_REPLAY_FILE_BYTES}
            take={async (file) => onReplayFile(await file.text())}
          />
        </div>
      </section>
    </>
  );
}

interface ReadButtonProps {
  readonly label: string;
  readonly maxBytes: number;
  /** What it returns or throws is shown. */
  take(file: File): Promise<string | void>;
}

function ReadButton({ label, maxBytes, take }: ReadButtonProps): VNode {
  const task = useTask();
  const news = useSignal("");
  async function read(file: File): Promise<void> {
    news.value = "";
    if (file.size > maxBytes) {
      throw new Error(t("This file is over {size, number} MB.", { size: maxBytes / 1e6 }));
    }
    news.value = await take(file) ?? "";
  }
  return (
    <>
      <FileButton icon="share" onFile={(file) => task.run(() => read(file))}>{label}</FileButton>
      <p class="file-report" role="status">{news.value}</p>
      {task.refusal}
    </>
  );
}
