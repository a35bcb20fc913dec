/** Pupils against weeks. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Cell, ClassRound } from "../../../../formats/api/classes.ts";
import { dateText, t } from "../../../platform/messages.ts";
import { goBack, openScreen } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/fields.tsx";
import { usePrinting } from "../../../ui/output/use_printing.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { shareText } from "../results_table.tsx";
import { Downloads } from "./downloads.tsx";
import type { PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { begunRounds, byName, cellsOf, weeksOf } from "./weeks.ts";
import { cellStatusText, kindText } from "./wording.ts";

/** As many as fit across a sheet of A4 or Letter held upright. */
const WEEKS_ACROSS = 10;

const KINDS = ["test", "practise"] as const;

export function Grid({ plan }: PlanProps): VNode {
  const begun = begunRounds(plan.view, plan.connection.now());
  const kind = useSignal(KINDS[begun.some(({ activity }) => activity === "test") ? 0 : 1]);
  const rounds = begun.filter(({ activity }) => activity === kind.value);
  const weeks = weeksOf(rounds);
  const key = (
    <p class="hint">
      {t("Words right at the first try with no help, of those asked. * had supports.")}
    </p>
  );
  return (
    <Panel
      title={t("Results")}
      class="room-results"
      onBack={goBack}
      actions={
        <>
          <Button primary icon="save" onClick={() => openScreen(<Downloads plan={plan} />)}>
            {t("Download")}
          </Button>
          <Button icon="print" onClick={() => print()}>{t("Print")}</Button>
        </>
      }
    >
      <Choice
        bare
        label={t("Results")}
        options={KINDS}
        nameOf={kindText}
        value={kind.value}
        onChange={(chosen) => kind.value = chosen}
      />
      {weeks.length === 0 ? <p class="empty">{t("There are no results yet.")}</p> : (
        <>
          <div class="table-scroller" tabIndex={0}>
            <WeeksTable plan={plan} rounds={rounds} weeks={weeks.toReversed()} />
          </div>
          {key}
          <p class="hint">{t("Press a name for the page to give a parent.")}</p>
        </>
      )}
      <div class="room-sheet on-paper" ref={usePrinting<HTMLDivElement>()}>
        <h1>{plan.name}: {kindText(kind.value)}</h1>
        {weeks.filter((_, index) => index % WEEKS_ACROSS === 0).map((first, page) => (
          <WeeksTable
            key={first}
            {...{ plan, rounds }}
            weeks={weeks.slice(page * WEEKS_ACROSS, (page + 1) * WEEKS_ACROSS)}
          />
        ))}
        {key}
      </div>
    </Panel>
  );
}

interface WeeksTableProps extends PlanProps {
  readonly rounds: readonly ClassRound[];
  readonly weeks: readonly string[];
}

function WeeksTable({ plan, rounds, weeks }: WeeksTableProps): VNode {
  const columns = weeks.map((week) => rounds.filter((round) => round.week === week));
  return (
    <table class="marks-table class-grid" aria-label={t("Weeks")}>
      <thead>
        <tr>
          <th scope="col">{t("Name")}</th>
          {weeks.map((week) => (
            <th key={week} scope="col">{dateText(week, { day: "numeric", month: "short" })}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {byName(plan.view.pupils).map((pupil) => (
          <tr key={pupil.id}>
            <th scope="row" translate={false}>
              <div>
                <button
                  type="button"
                  class="link"
                  onClick={() => openScreen(<Report plan={plan} id={pupil.id} />)}
                >
                  {pupil.name}
                </button>
                <small>{pupil.group}</small>
              </div>
            </th>
            {columns.map((own, week) => (
              <td key={week}>
                {cellsOf(pupil, own).map((cell, index) => <Mark key={index} cell={cell} />)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Mark({ cell }: { readonly cell: Cell | null }): VNode {
  return (
    <div>
      {cell && shareText(cell) + (cell.supported ? "*" : "")}
      {(!cell?.finished || cell.late) && <small>{cellStatusText(cell)}</small>}
    </div>
  );
}
