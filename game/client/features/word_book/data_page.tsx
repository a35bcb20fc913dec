import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_BACKUP_BYTES } from "../../../formats/backup.ts";
import { MAX_REPLAY_FILE_BYTES } from "../../../formats/challenge.ts";
import { t } from "../../platform/messages.ts";
import { Button, FileButton } from "../../ui/controls/button.tsx";
import { useTask } from "../../ui/task.tsx";
import { exportData, importData } from "./transfer.ts";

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
