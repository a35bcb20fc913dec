import type { VNode } from "preact";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import type { GameId } from "../../../rules/games.ts";
import { t } from "../../platform/messages.ts";
import { dailyDateOf, rankingOf } from "../../play/origin.ts";
import { records } from "../../play/records.ts";
import { EntryForm } from "./entry_form.tsx";
import { SharedBoard } from "./shared_board.tsx";
import { isUnsent, UnsentRuns } from "./unsent_runs.tsx";

interface DailyBoardProps {
  readonly game: GameId;
  readonly date: string;
  /** This device's first attempt. */
  readonly record?: RunRecord;
}

/** Today's leaders, and the name box for any daily that was left without a name. */
export function DailyBoard({ game, date, record }: DailyBoardProps): VNode {
  const earlier = records.all.filter((other) =>
    other !== record && other.game === game && dailyDateOf(other.origin) && isUnsent(other)
  );
  return (
    <div class="stack">
      <h2>{t("Today’s leaders")}</h2>
      {record && rankingOf(record) && <EntryForm record={record} />}
      <SharedBoard board={{ game, difficulty: "normal", period: "daily", date }} rows={5} />
      <UnsentRuns runs={earlier} />
    </div>
  );
}
