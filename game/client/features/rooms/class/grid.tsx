/** Pupils against weeks. */
import type { VNode } from "preact";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { dayText, t } from "../../../platform/messages.ts";
import { openScreen } from "../../../platform/navigation.ts";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/fields.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { useForm } from "../forms.tsx";
import { SheetPanel } from "../results_screen.tsx";
import { Tally } from "../results_table.tsx";
import { byName } from "../tally.ts";
import { statusText } from "../wording.ts";
import type { PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { loadTables } from "./tables.ts";
import { cellsOf, hasBegun, kindText, weeksOf } from "./weeks.ts";

/** As many as fit across a sheet of A4 or Letter held upright. */
const WEEKS_ACROSS = 10;

const KINDS = ["test", "practise"] as const;

export function Grid({ plan }: PlanProps): VNode {
  const begun = plan.view.rounds.filter((round) => hasBegun(round, plan.connection.now()));
  const hasTest = begun.some(({ activity }) => activity === "test");
  const { values: { kind }, bind } = useForm({ kind: KINDS[hasTest ? 0 : 1] });
  const rounds = begun.filter(({ activity }) => activity === kind);
  const weeks = weeksOf(rounds);
  const sheet = {
    heading: plan.name,
    about: kindText(kind),
    columns: weeks.length,
    across: WEEKS_ACROSS,
    table: (page?: [number, number]) => (
      <WeeksTable {...{ plan, rounds }} weeks={page ? weeks.slice(...page) : weeks.toReversed()} />
    ),
    notes: (
      <p class="hint">
        {t("Words right at the first try with no hint, of those asked. * had supports.")}{" "}
        <span class="on-screen">{t("Press a name for the page to give a parent.")}</span>
      </p>
    ),
    files: () => loadTables(plan),
  };
  return (
    <SheetPanel title={t("Results")} sheet={weeks.length ? sheet : t("There are no results yet.")}>
      <Choice bare label={t("Results")} options={KINDS} nameOf={kindText} {...bind("kind")} />
    </SheetPanel>
  );
}

interface WeeksTableProps extends PlanProps {
  readonly rounds: readonly ClassRound[];
  readonly weeks: readonly string[];
}

function WeeksTable({ plan, rounds, weeks }: WeeksTableProps): VNode {
  const columns = weeks.map((week) => rounds.filter((round) => round.week === week));
  const days = weeks.map((week) => dayText(week, "short"));
  const open = (id: number) => openScreen(<Report plan={plan} id={id} />);
  return (
    <Table class="marks-table" label={t("Weeks")} columns={[t("Name"), ...days]}>
      {byName(plan.view.pupils).map((pupil) => (
        <tr key={pupil.id}>
          <th scope="row" translate={false}>
            <div>
              <LinkButton onClick={() => open(pupil.id)}>
                {pupil.name}
              </LinkButton>
              <small>{pupil.group}</small>
            </div>
          </th>
          {columns.map((own, week) => (
            <td key={week}>
              {cellsOf(pupil, own).map((cell, index) => (
                <div key={index}>
                  {cell && <Tally {...cell} />}
                  {(!cell?.finished || cell.late) && <small>{statusText(cell)}</small>}
                </div>
              ))}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
