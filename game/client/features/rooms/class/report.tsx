/** One pupil's weeks: their own progress, and on paper the page for a parent. */
import type { VNode } from "preact";
import { SET_ACTIVITIES } from "../../../../formats/api/classes.ts";
import { countWords } from "../../../../formats/api/room_runs.ts";
import type { RunResult } from "../../../../formats/api/rooms.ts";
import { dayText, t, timeText } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import { PrintButton } from "../../../ui/controls/button.tsx";
import { Table } from "../../../ui/controls/table.tsx";
import { usePrinting } from "../../../ui/output/use_printing.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { Misspellings } from "../results_table.tsx";
import { mistakesIn, sumOf } from "../tally.ts";
import { supportsText } from "../wording.ts";
import type { PlanProps } from "./plan.ts";
import { byList, givenListName, hasBegun, kindText } from "./weeks.ts";

export function Report({ plan, id }: PlanProps & { readonly id: number }): VNode {
  const { name = "", cells = {} } = plan.view.pupils.find((pupil) => pupil.id === id) ?? {};
  const runs = useLoaded(id, () => untilAnswered(() => plan.runsOf(id))).value;
  const now = plan.connection.now();
  const rounds = plan.view.rounds.filter((round) => round.id in cells && hasBegun(round, now));
  const lists = byList(rounds).sort(([a], [b]) => a.week.localeCompare(b.week));
  const runIn = (id: number) => runs?.find(({ round }) => round === id);
  const tests = rounds.filter(({ activity }) => activity === "test")
    .flatMap(({ id }) => runIn(id) ?? []).filter(({ finished }) => finished);
  const { spelled, helped, asked } = sumOf(tests.map(countWords));
  const mistakes = mistakesIn(runs ?? [])
    .map(({ text, typed: [first] }) => ({
      text,
      wrong: first && t("wrote “{text}”", { text: first }),
    }));
  const paper = usePrinting<HTMLDivElement>();
  const table = (
    <Table
      class="marks-table"
      label={t("Results")}
      columns={[t("Week"), ...SET_ACTIVITIES.map(kindText)]}
    >
      {lists.map((own) => (
        <tr key={own[0].id}>
          <th scope="row">
            {dayText(own[0].week, "short")} <small translate={false}>{givenListName(own[0])}</small>
          </th>
          {SET_ACTIVITIES.map((kind) => (
            <td key={kind}>
              {own.filter(({ activity }) => activity === kind)
                .map(({ id }) => <Result key={id} run={runIn(id)} />)}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
  return (
    <Panel title={name} class="wide" onBack={goBack} actions={runs && <PrintButton primary />}>
      {!runs ? <progress aria-label={t("Loading")} /> : (
        <div class="stack room-sheet" ref={paper}>
          <h1 class="on-paper">{t("Spelling: {name}", { name })}</h1>
          <p class="hint">{plan.name} · {timeText(now, { dateStyle: "long" })}</p>
          {asked > 0 && (
            <p class="headline">
              {t("In tests, {right} of {asked} words right.", { right: spelled + helped, asked })}
            </p>
          )}
          {lists.length > 0 ? table : <p class="empty">{t("There are no results yet.")}</p>}
          <Misspellings title={t("Words to work on")} words={mistakes} />
        </div>
      )}
    </Panel>
  );
}

function Result({ run }: { readonly run: RunResult | undefined }): VNode {
  if (!run) return <small>{t("Not done")}</small>;
  const { spelled, helped, asked } = countWords(run);
  const notes = [
    !run.finished && t("Unfinished"),
    helped > 0 && t("{helped} with help", { helped }),
    supportsText(run.supports),
  ];
  return (
    <div>
      <b>{spelled + helped}/{asked}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
