/** A pupil's first screen: what is due, then their own mistakes. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { entriesOf, listLanguage, listSettings } from "../../../../rules/list_settings.ts";
import type { Setup } from "../../../../rules/session.ts";
import { loadGame, type RunPlan } from "../../../games/open_run.ts";
import { t } from "../../../platform/messages.ts";
import { showTitle } from "../../../platform/navigation.ts";
import { toast } from "../../../platform/toast.ts";
import { activityText } from "../../../play/list_words/activities.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Toggle } from "../../../ui/controls/fields.tsx";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useTask } from "../../../ui/task.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { ScreenButton } from "../forms.tsx";
import { SendStatus } from "../own_result.tsx";
import { type Mistake, mistakesIn } from "../tally.ts";
import type { Plan, PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { isOwnDevice, leaveSeat, notePupil, setOwnDevice } from "./seated.ts";
import { hasFinished, heldTries, nextTry } from "./tries.ts";
import { byList, isLive, listTitle, type PupilRow, stageOf, whenText } from "./weeks.ts";

/** Mistakes are looked for in about a half-term's rounds, and so many are gone over at a time. */
const RECENT_ROUNDS = 12;
const MISTAKES_AT_ONCE = 12;

/** A try, which the teacher gets. */
export interface Marked {
  readonly round: ClassRound;
  readonly run: RunPlan;
}

/** Learning a list, or going over mistakes. */
export interface Unmarked {
  readonly setup: Setup;
  readonly game: Awaited<ReturnType<typeof loadGame>>;
}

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
  onWork(work: Marked | Unmarked): void;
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
  async function rehearse(activity: "learn" | "practise", from: Promise<Setup>): Promise<void> {
    const { settings, ...rest } = await from;
    const own = { activity, dictated: false };
    const setup = { ...rest, seed: Date.now() >>> 0, settings: { ...settings, ...own } };
    onWork({ setup, game: await loadGame(setup) });
  }
  const goOver = () => task.run(() => rehearse("practise", mistakesSetup(plan, pupil, mistakes)));
  function rowsFor(round: ClassRound): VNode {
    const isDone = hasFinished(plan, pupil, round);
    const learn = () => rehearse("learn", plan.setupOf(round.id, 0, pupil.supports));
    const when = isOpen(round) ? whenText(round, plan.now) : t("When your teacher starts it");
    return (
      <div key={round.id}>
        {round.activity === "practise" && (
          <>
            <Button onClick={() => task.run(learn)}>{activityText("learn")}</Button>
            <span class="hint">{t("See each word, then write it")}</span>
          </>
        )}
        <Button
          primary={round === (tests[0] ?? toDo[0])}
          icon={isDone ? "check" : undefined}
          disabled={!isOpen(round) || (isDone && round.activity === "test")}
          onClick={() => task.run(() => play(round))}
        >
          {activityText(round.activity)}
        </Button>
        <span class="hint">{isDone ? t("Done") : when}</span>
      </div>
    );
  }
  const trouble = troubleText(plan.connection.poller);
  const report = <Report plan={plan} id={id} />;
  const actions = (
    <>
      {task.refusal}
      {tests.length === 0 && (
        <ScreenButton icon="trophy" to={report}>{t("My progress")}</ScreenButton>
      )}
      <Leave />
    </>
  );
  return (
    <Panel title={name} onBack={showTitle} actions={actions}>
      {trouble && <p class="pending centred" role="status">{trouble}</p>}
      {unsent && <SendStatus record={unsent} />}
      <p class="headline centred" role="status">
        {tests.length > 0
          ? t("Your test has started.")
          : t("{count, plural, =0 {Nothing is due.} one {# thing to do} other {# things to do}}", {
            count: toDo.length,
          })}
      </p>
      {lists.map((own) => (
        <section
          key={own[0].id}
          class="room-card class-due"
          aria-label={listTitle(own[0])}
        >
          <h3 translate={false}>{listTitle(own[0])}</h3>
          {own.toSorted((a, b) => a.id - b.id).map(rowsFor)}
        </section>
      ))}
      {tests.length === 0 && mistakes.length > 0 && (
        <section class="room-card" aria-label={t("Words to work on")}>
          <h3>{t("Words to work on")}</h3>
          <ul class="chips" translate={false}>
            {mistakes.map(({ text }) => <li key={text}>{text}</li>)}
          </ul>
          <Button primary={toDo.length === 0} icon="again" onClick={goOver}>
            {t("Go over them")}
          </Button>
        </section>
      )}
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
  return { ...latest, settings: { ...latest.settings, ...listSettings(list) } };
}
