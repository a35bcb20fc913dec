/** The board beside a result: after a run, and on a daily's page. */
import type { VNode } from "preact";
import { type Daily, dailySetup } from "../../../formats/api/daily.ts";
import { boardOf } from "../../../formats/api/scores.ts";
import { dailyId } from "../../../formats/saves/dailies.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entriesOn } from "../../../formats/saves/scores.ts";
import type { Setup } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { dailyDateOf, rankingOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { scores } from "./device_board.ts";
import { EntryForm, RunNameForm, UnsentRuns } from "./naming.tsx";
import { DeviceBoard, SharedBoard } from "./tables.tsx";

const LEADERS = { afterRun: 5, ofDay: 10 };

interface RunBoardProps {
  readonly record: RunRecord;
  readonly setup: Setup;
  /** The device's board that the run is on. */
  readonly board: string;
}

/** The name box after a run, and where the run stands: on the device, until the server has it. */
export function RunBoard({ record, setup, board }: RunBoardProps): VNode {
  const { id, game, stage, entry } = record;
  const date = dailyDateOf(record) ?? null;
  const shared = { ...boardOf(setup), period: date ? "daily" : "all", date } as const;
  const place = entriesOn(scores.value, game, board).findIndex((entry) => entry.id === id) + 1;
  return (
    <div class="stack standing">
      <h2>{t("Leaderboard")}</h2>
      {hasServer() && rankingOf(record) ? <EntryForm record={record} /> : (
        <>
          <RunNameForm record={record} />
          <p class="hint" role="status">
            {stage !== "ended" && scores.isSaved && t("Saved.")}{" "}
            {t("Your place on this device: {place}", { place })}
          </p>
        </>
      )}
      {hasServer() && entry
        ? <SharedBoard board={shared} mine={entry.id} count={LEADERS.afterRun} />
        : <DeviceBoard game={game} board={board} mine={id} count={LEADERS.afterRun} />}
    </div>
  );
}

/** A day's leaders, and the name box for any daily that was left without a name. */
export function DailyBoard(daily: Daily): VNode {
  const { game, date, language } = daily;
  const record = records.get(dailyId(daily));
  const kind = boardOf(dailySetup(game, date, false, language));
  const others = records.all.filter((run) => run !== record && run.game === game);
  return (
    <div class="stack">
      <h2>{t("The day’s leaders")}</h2>
      {record && rankingOf(record) && <EntryForm record={record} />}
      <SharedBoard board={{ ...kind, period: "daily", date }} count={LEADERS.ofDay} />
      <UnsentRuns among={others.filter(dailyDateOf)} />
    </div>
  );
}
