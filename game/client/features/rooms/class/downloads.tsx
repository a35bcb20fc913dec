import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { downloadText } from "../../../ui/output/download.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { csvText } from "../csv.ts";
import { useTask } from "./forms.tsx";
import type { Plan, PlanProps } from "./plan.ts";
import { type Results, type Table, TABLES } from "./tables.ts";
import { begunRounds } from "./weeks.ts";
import { downloadWorkbook } from "../workbook.ts";

export function Downloads({ plan }: PlanProps): VNode {
  const task = useTask();
  const loaded = useRef<Results>(null);
  const results = async () => loaded.current ??= await loadResults(plan);

  async function saveWorkbook(): Promise<void> {
    const all = await results();
    const sheets = TABLES.map(({ name, rows }) => ({ name: name(), rows: rows(all) }));
    await downloadWorkbook(`${plan.name} ${plan.today}.xlsx`, sheets);
  }
  async function saveCsv({ name, rows }: Table): Promise<void> {
    const text = csvText(rows(await results()), navigator.language);
    downloadText(`${plan.name} ${name()} ${plan.today}.csv`, text, "text/csv");
  }
  return (
    <Panel title={t("Download")} onBack={goBack}>
      <div class="stack">
        <Button primary icon="save" onClick={() => task.run(saveWorkbook)}>
          {t("Everything, for Excel (.xlsx)")}
        </Button>
        {task.isBusy && <progress aria-label={t("Loading")} />}
        {task.refusal}
        {TABLES.map((table) => (
          <Button
            key={table.name()}
            onClick={() => task.run(() => saveCsv(table))}
          >
            {t("{name} (CSV)", { name: table.name() })}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

async function loadResults(plan: Plan): Promise<Results> {
  await plan.refresh();
  const { view } = plan;
  const pupils = [];
  // One at a time, as each is a pupil's whole year.
  for (const pupil of view.pupils) pupils.push({ ...pupil, runs: await plan.runsOf(pupil.id) });
  return { rounds: begunRounds(view, plan.now), pupils };
}
