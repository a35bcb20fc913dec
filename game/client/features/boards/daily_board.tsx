import type { VNode } from "preact";
import { type DailyGame, dailySetup } from "../../../formats/api/daily.ts";
import { boardOf } from "../../../formats/api/scores.ts";
import { dailyId } from "../../../formats/saves/dailies.ts";
import { t } from "../../platform/messages.ts";
import { dailyDateOf, rankingOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { EntryForm } from "./entry_form.tsx";
import { SharedBoard } from "./shared_board.tsx";
import { isUnsent, UnsentRuns } from "./unsent_runs.tsx";

interface DailyBoardProps {
  readonly game: DailyGame;
  readonly date: string;
  readonly language: string;
}

/** Today's leaders, and the name box for any daily that was left without a name. */
export function DailyBoard(daily: DailyBoardProps): VNode {
  const { game, date, language } = daily;
  const record = records.get(dailyId(daily));
  const kind = boardOf(dailySetup(game, date, false, language));
  const earlier = records.all.filter((other) =>
    other !== record && other.game === game && dailyDateOf(other) && isUnsent(other)
  );
  return (
    <div class="stack">
      <h2>{t("The day’s leaders")}</h2>
      {record && rankingOf(record) && <EntryForm record={record} />}
      <SharedBoard board={{ ...kind, period: "daily", date }} rows={5} />
      <UnsentRuns runs={earlier} />
    </div>
  );
}
