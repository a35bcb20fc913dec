import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { MAX_BACKUP_BYTES } from "../../../formats/backup.ts";
import { MAX_REPLAY_FILE_BYTES } from "../../../formats/challenge.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { messageOf } from "../../ui/error_text.ts";
import type { PageProps } from "./page.ts";
import { exportData, importData } from "./transfer.ts";

export function DataPage({ onReplayFile, onImported }: PageProps): VNode {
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
          <FileButton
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
          <FileButton
            label={t("Open a replay")}
            maxBytes={MAX_REPLAY_FILE_BYTES}
            take={async (file) => onReplayFile(await file.text())}
          />
        </div>
      </section>
    </>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly maxBytes: number;
  /** What it returns or throws is shown. */
  take(file: File): Promise<string | void>;
}

function FileButton({ label, maxBytes, take }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const report = useSignal({ text: "", isError: false });

  async function read(file: File): Promise<void> {
    try {
      if (file.size > maxBytes) {
        throw new Error(t("This file is over {size, number} MB.", { size: maxBytes / 1e6 }));
      }
      report.value = { text: await take(file) ?? "", isError: false };
    } catch (error) {
      report.value = { text: messageOf(error), isError: true };
    }
  }

  return (
    <>
      <Button icon="share" onClick={() => input.current?.click()}>{label}</Button>
      <input
        type="file"
        hidden
        ref={input}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void read(file);
          // Or the same file could not be chosen twice.
          currentTarget.value = "";
        }}
      />
      <p class={`file-report ${report.value.isError ? "failed" : ""}`} role="status">
        {report.value.text}
      </p>
    </>
  );
}
