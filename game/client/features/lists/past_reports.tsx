/** The reports of earlier runs, made again from the replays that the word book keeps. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseReplay } from "../../../formats/replay.ts";
import { type PastRun, WORD_BOOK } from "../../../formats/saves/word_book.ts";
import { hasList } from "../../../rules/list_settings.ts";
import type { Recording } from "../../../rules/session.ts";
import { t, timeText } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { Paper } from "../../play/spelling/comfort.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { ListReport, playedText } from "./list_report.tsx";

const MAX_SHOWN = 30;

function onList(run: PastRun): (PastRun & { readonly recording: Recording })[] {
  try {
    const recording = parseReplay(run.replay);
    return hasList(recording.setup.settings) ? [{ ...run, recording }] : [];
  } catch {
    return []; // Its replay has made room for newer ones, or is from a newer version.
  }
}

/** The reports of one list, or else of every list. */
export function PastReports({ listName }: { readonly listName?: string }): VNode | null {
  const { runs } = Stored.of(WORD_BOOK).value;
  const reports = useMemo(() => runs.flatMap(onList), [runs])
    .filter(({ recording }) =>
      listName === undefined || recording.setup.settings.list?.name === listName
    );
  if (reports.length === 0) return null;
  return (
    <details>
      <summary>{t("Reports")}</summary>
      <ul class="past-reports">
        {reports.slice(0, MAX_SHOWN).map(({ id, at, recording }) => {
          const title = [
            listName === undefined && recording.setup.settings.list?.name,
            playedText(recording.setup),
            timeText(at, { dateStyle: "medium", timeStyle: "short" }),
          ].filter(Boolean).join(" · ");
          const open = () =>
            openScreen(
              <Paper>
                <Panel title={playedText(recording.setup)} onBack={goBack}>
                  <ListReport recording={recording} at={at} names={[records.get(id)?.name ?? ""]} />
                </Panel>
              </Paper>,
            );
          return (
            <li key={id}>
              <button type="button" class="link" onClick={open}>{title}</button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
