import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { boardOf } from "../../../formats/api/scores.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { entriesOn } from "../../../formats/saves/scores.ts";
import type { Setup } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { dailyDateOf, rankingOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { BoardNameForm } from "./board_name_form.tsx";
import { scores } from "./device_board.ts";
import { DeviceTable } from "./device_table.tsx";
import { EntryForm } from "./entry_form.tsx";
import { type Scope, ScopeChoice } from "./scope_choice.tsx";
import { SharedBoard } from "./shared_board.tsx";

const ROWS = 5;

interface RunBoardProps {
  readonly record: RunRecord;
  readonly setup: Setup;
  /** The device's board that the run is on. */
  readonly board: string;
}

/** The name box after a run, and where the run stands. */
export function RunBoard(props: RunBoardProps): VNode {
  return (
    <div class="stack standing">
      <h2>{t("Leaderboard")}</h2>
      {hasServer() && rankingOf(props.record) ? <Ranked {...props} /> : <Unranked {...props} />}
    </div>
  );
}

function Ranked({ record, setup, board }: RunBoardProps): VNode {
  const { id, entry } = record;
  const { game } = setup.rules;
  const date = dailyDateOf(record) ?? null;
  const chosen = useSignal<Scope | undefined>(undefined);
  const scope = chosen.value ?? (!entry ? "device" : date ? "daily" : "all");
  return (
    <>
      <EntryForm record={record} />
      <ScopeChoice
        options={date ? ["device", "daily"] : ["device", "week", "all"]}
        value={scope}
        onChange={(scope) => chosen.value = scope}
      />
      {scope === "device"
        ? <DeviceTable game={game} board={board} mine={id} rows={ROWS} />
        : (
          <SharedBoard
            board={{ ...boardOf(setup), period: scope, date }}
            mine={entry?.id}
            rows={ROWS}
          />
        )}
    </>
  );
}

function Unranked({ record, board }: RunBoardProps): VNode {
  const { id, game, name, stage } = record;
  const place = entriesOn(scores.value, game, board).findIndex((entry) => entry.id === id) + 1;
  return (
    <>
      <BoardNameForm
        action={t("Save")}
        initial={name}
        onType={(name) => records.rename(id, name)}
        onName={(name) => records.name(id, name)}
      />
      <p class="hint" role="status">
        {stage !== "ended" && scores.isSaved && t("Saved.")}{" "}
        {t("Your place on this device: {place}", { place })}
      </p>
      <DeviceTable game={game} board={board} mine={id} rows={ROWS} />
    </>
  );
}
