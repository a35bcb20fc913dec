/** One pupil's weeks: their own progress, and on paper the page for a parent. */
import type { VNode } from "preact";
import { type ClassRound, SET_ACTIVITIES } from "../../../../formats/api/classes.ts";
import type { RunResult } from "../../../../formats/api/rooms.ts";
import { dateText, t, timeText } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { usePrinting } from "../../../ui/output/use_printing.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { countOf } from "../tally.ts";
import { supportsText } from "../wording.ts";
import { mistakesIn } from "./mistakes.ts";
import type { PlanProps } from "./plan.ts";
import { begunRounds, byList } from "./weeks.ts";
import { kindText } from "./wording.ts";

export function Report({ plan, id }: PlanProps & { readonly id: number }): VNode {
  const { name = "", cells = {} } = plan.view.pupils.find((pupil) => pupil.id === id) ?? {};
  const runs = useLoaded(id, () => untilAnswered(() => plan.runsOf(id))).value;
  const now = plan.connection.now();
  const lists = byList(begunRounds(plan.view, now).filter((round) => round.id in cells))
    .sort(([a], [b]) => a.week.localeCompare(b.week));
  const runIn = (round: ClassRound) => runs?.find((run) => run.round === round.id);
  const tests = lists.flat().filter(({ activity }) => activity === "test")
    .flatMap((round) => runIn(round) ?? []).filter(({ finished }) => finished);
  const { right, asked } = rightOf(tests.flatMap(({ words }) => words));
  const mistakes = mistakesIn(runs ?? []);
  const paper = usePrinting<HTMLDivElement>();
  return (
    <Panel
      title={name}
      class="wide"
      onBack={goBack}
      actions={runs && <Button primary icon="print" onClick={() => print()}>{t("Print")}</Button>}
    >
      {!runs ? <progress aria-label={t("Loading")} /> : (
        <div class="stack class-report" ref={paper}>
          <h1 class="on-paper">{t("Spelling: {name}", { name })}</h1>
          <p class="hint">{plan.name} · {timeText(now, { dateStyle: "long" })}</p>
          {asked > 0 && (
            <p class="headline">
              {t("In tests, {right} of {asked} words right.", { right, asked })}
            </p>
          )}
          {lists.length === 0
            ? <p class="empty">{t("There are no results yet.")}</p>
            : (
              <table class="table" aria-label={t("Results")}>
                <thead>
                  <tr>
                    <th scope="col">{t("Week")}</th>
                    {SET_ACTIVITIES.map((kind) => <th key={kind} scope="col">{kindText(kind)}</th>)}
                  </tr>
                </thead>
                <tbody>
                  {lists.map((rounds) => (
                    <tr key={rounds[0].id}>
                      <th scope="row">
                        {dateText(rounds[0].week, { day: "numeric", month: "short" })}{" "}
                        <small translate={false}>{rounds[0].terms.listName}</small>
                      </th>
                      {SET_ACTIVITIES.map((kind) => (
                        <td key={kind}>
                          {rounds.filter(({ activity }) => activity === kind)
                            .map((round) => <Result key={round.id} run={runIn(round)} />)}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          {mistakes.length > 0 && <h2>{t("Words to work on")}</h2>}
          <dl class="misspellings" translate={false}>
            {mistakes.map(({ text, typed: [first] }) => (
              <div key={text}>
                <dt>{text}</dt>
                <dd>{first && t("wrote “{text}”", { text: first })}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </Panel>
  );
}

/** Counts the words that were right at the first try, with help or without. */
function rightOf(words: RunResult["words"]): Record<"right" | "helped" | "asked", number> {
  const { spelled, asked } = countOf(words);
  const helped = words.filter(({ mark }) => mark === "helped").length;
  return { right: spelled + helped, helped, asked };
}

function Result({ run }: { readonly run: RunResult | undefined }): VNode {
  if (!run) return <small>{t("Not done")}</small>;
  const { right, helped, asked } = rightOf(run.words);
  const notes = [
    !run.finished && t("Unfinished"),
    helped > 0 && t("{helped} with help", { helped }),
    supportsText(run.supports),
  ];
  return (
    <div>
      <b>{right}/{asked}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
