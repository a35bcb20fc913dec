/** A pupil's first screen: what is due, then their own mistakes. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { entriesOf, listLanguage, listSettings } from "../../../../rules/list_settings.ts";
import type { Setup } from "../../../../rules/session.ts";
import { loadGame, type RunPlan } from "../../../games/open_run.ts";
import { t } from "../../../platform/messages.ts";
import { openScreen, showTitle } from "../../../platform/navigation.ts";
import { toast } from "../../../platform/toast.ts";
import { activityText } from "../../../play/list_words/activities.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Toggle } from "../../../ui/controls/fields.tsx";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { SendStatus } from "../own_result.tsx";
import { useTask } from "./forms.tsx";
import { type Mistake, mistakesIn } from "./mistakes.ts";
import type { Plan, PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { isOwnDevice, leaveSeat, notePupil, setOwnDevice } from "./seated.ts";
import { hasFinished, heldTries, nextTry } from "./tries.ts";
import { byList, isLive, type PupilRow, stageOf } from "./weeks.ts";
import { whenText } from "./wording.ts";

/** Mistakes are looked for in about a half-term's rounds, and so many are gone over at a time. */
const RECENT_ROUNDS = 12;
const MISTAKES_AT_ONCE = 12;

export type Work =
  | { readonly round: ClassRound; readonly run: RunPlan }
  | { readonly setup: Setup; readonly game: Awaited<ReturnType<typeof loadGame>> };

export function Leave(): VNode {
  return <Button icon="cross" onClick={leaveSeat}>{t("Leave")}</Button>;
}

/** What is open, and this week's live test. The oldest week is first. */
export function dueRounds({ view, now, today }: Plan): ClassRound[] {
  return view.rounds.filter((round) =>
    stageOf(round, now) === "open" ||
    (stageOf(round, now) === "waiting" && round.week === weekOf(today))
  ).sort((a, b) => a.week.localeCompare(b.week));
}

interface HomeProps extends PlanProps {
  readonly pupil: PupilRow;
  onWork(work: Work): void;
}

export function Home({ plan, pupil, onWork }: HomeProps): VNode {
  const { id, name, card, cells } = pupil;
  const task = useTask();
  const rounds = dueRounds(plan);
  const isOpen = (round: ClassRound) => stageOf(round, plan.now) === "open";
  const toDo = rounds.filter((round) => isOpen(round) && !hasFinished(plan, pupil, round));
  useEffect(() => notePupil({ card, name, due: toDo.length }), [name, toDo.length]);
  // While a live test is on, its words are not to be looked up.
  const tests = toDo.filter(isLive);
  const lists = byList(tests.length > 0 ? tests : [...new Set([...toDo, ...rounds])]);
  const runs = useLoaded(JSON.stringify(cells), () => plan.runsOf(id, RECENT_ROUNDS)).value;
  const mistakes = mistakesIn(runs ?? []).slice(0, MISTAKES_AT_ONCE);
  const unsent = heldTries(plan, pupil).find(({ stage, refusal }) => refusal || stage === "ended");

  async function play(round: ClassRound): Promise<void> {
    const run = await nextTry(plan, round);
    if (run) onWork({ round, run });
    else toast(t("You have taken this test already."));
  }
  const rehearse = async (setup: Setup) => onWork({ setup, game: await loadGame(setup) });
  async function learn(round: ClassRound): Promise<void> {
    await rehearse(asActivity(await plan.setupOf(round.id, 0, pupil.supports), "learn"));
  }
  function buttonFor(round: ClassRound): VNode {
    const isDone = hasFinished(plan, pupil, round);
    return (
      <Button
        primary={round === (tests[0] ?? toDo[0])}
        icon={isDone ? "check" : undefined}
        disabled={!isOpen(round) || (isDone && round.activity === "test")}
        onClick={() => task.run(() => play(round))}
      >
        {activityText(round.activity)}
      </Button>
    );
  }
  function noteOn(round: ClassRound): string {
    if (hasFinished(plan, pupil, round)) return t("Done");
    return isOpen(round) ? whenText(round, plan.now) : t("When your teacher starts it");
  }
  return (
    <Panel
      title={name}
      onBack={showTitle}
      actions={
        <>
          {task.refusal}
          {tests.length === 0 && (
            <Button
              icon="trophy"
              onClick={() => openScreen(<Report plan={plan} id={id} />)}
            >
              {t("My progress")}
            </Button>
          )}
          <Leave />
        </>
      }
    >
      {plan.connection.poller.state.value !== "in-touch" && (
        <p class="pending centred" role="status">{troubleText(plan.connection.poller)}</p>
      )}
      {unsent && <SendStatus record={unsent} />}
      <p class="headline centred" role="status">
        {tests.length > 0
          ? t("Your test has started.")
          : t("{count, plural, =0 {Nothing is due.} one {# thing to do} other {# things to do}}", {
            count: toDo.length,
          })}
      </p>
      <div class="class-lists class-due">
        {lists.map((own) => (
          <section key={own[0].id} aria-label={own[0].terms.listName ?? ""}>
            <h3 translate={false}>{own[0].terms.listName}</h3>
            {own.toSorted((a, b) => a.id - b.id).flatMap((round) => [
              round.activity === "practise" && (
                <div key={`learn ${round.id}`}>
                  <Button onClick={() => task.run(() => learn(round))}>
                    {activityText("learn")}
                  </Button>
                  <span class="hint">{t("See each word, then write it")}</span>
                </div>
              ),
              <div key={round.id}>
                {buttonFor(round)} <span class="hint">{noteOn(round)}</span>
              </div>,
            ])}
          </section>
        ))}
        {tests.length === 0 && mistakes.length > 0 && (
          <section aria-label={t("Words to work on")}>
            <h3>{t("Words to work on")}</h3>
            <ul class="chips" translate={false}>
              {mistakes.map(({ text }) => <li key={text}>{text}</li>)}
            </ul>
            <Button
              primary={toDo.length === 0}
              icon="again"
              onClick={() =>
                task.run(async () => rehearse(await mistakesSetup(plan, pupil, mistakes)))}
            >
              {t("Go over them")}
            </Button>
          </section>
        )}
      </div>
      <Toggle
        label={t("Only I use this device")}
        hint={isOwnDevice()
          ? t("It stays open for you until you press Leave.")
          : t("Press Leave when you have finished.")}
        value={isOwnDevice()}
        onChange={setOwnDevice}
      />
    </Panel>
  );
}

function asActivity(setup: Setup, activity: "learn" | "practise", more: object = {}): Setup {
  const settings = { ...setup.settings, activity, dictated: false, ...more };
  return { ...setup, seed: Date.now() >>> 0, settings };
}

/** The mistakes as a list of their own, each with the clue and sentence that it was set with. */
async function mistakesSetup(
  plan: Plan,
  { supports: { tiles } }: PupilRow,
  mistakes: readonly Mistake[],
): Promise<Setup> {
  const rounds = [...new Set(mistakes.map(({ round }) => round))];
  const setups = await Promise.all(rounds.map((round) => plan.setupOf(round, 0, { tiles })));
  const [latest] = setups;
  if (!latest) throw new Error(t("There are no results yet."));
  const language = listLanguage(latest.settings);
  const known = setups.filter(({ settings }) => listLanguage(settings) === language)
    .flatMap(({ settings }) => entriesOf(settings));
  const entries = mistakes.flatMap(({ text }) => known.find((entry) => entry.text === text) ?? []);
  const list = { name: t("Words to work on"), language, entries };
  return asActivity(latest, "practise", listSettings(list));
}
