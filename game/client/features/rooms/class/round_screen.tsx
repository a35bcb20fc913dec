/** One practice or test: its results, its dates, and its start and end. */
import type { VNode } from "preact";
import { localDate } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { entriesOf, listLanguage } from "../../../../rules/list_settings.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import { Dictation } from "../../../play/spelling/whiteboard.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { attempt } from "../../../ui/task.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { askThen, DateField, FormPanel, ScreenButton, useForm } from "../forms.tsx";
import { SheetPanel, useRoundSheet } from "../results_screen.tsx";
import type { Plan, PlanProps } from "./plan.ts";
import {
  givenListName,
  groupText,
  isLive,
  kindText,
  stageOf,
  weekText,
  whenText,
} from "./weeks.ts";

interface RoundProps extends PlanProps {
  readonly round: ClassRound;
}

export function RoundScreen({ plan, round: first }: RoundProps): VNode {
  const round = plan.view.rounds.find(({ id }) => id === first.id) ?? first;
  const { id, activity, group, week, terms: { language, listName } } = round;
  const cells = plan.view.pupils.map(({ cells }) => cells[id]);
  const about = [weekText(week), groupText(group), givenListName(round)].filter(Boolean).join(
    " · ",
  );
  const sheet = useRoundSheet(plan.connection, {
    round: id,
    news: cells.map((cell) => cell?.finished ? cell : cell && "begun"),
    heading: [plan.name, listName, kindText(activity)].join(" · "),
    about,
    language,
    namesTries: true,
  });
  function askToDelete(): void {
    askThen({
      title: t("Take it off the week?"),
      message: t("Nobody has begun it. The class keeps its list."),
      yes: t("Delete"),
    }, () => plan.change(`/rounds/${id}/delete`).then(goBack));
  }
  const dates = <Dates plan={plan} round={round} />;
  const actions = (
    <>
      {isLive(round)
        ? <StartOrEnd plan={plan} rounds={[round]} />
        : <ScreenButton icon="calendar" to={dates}>{t("Change dates")}</ScreenButton>}
      {!cells.some(Boolean) && <Button icon="cross" onClick={askToDelete}>{t("Delete")}</Button>}
    </>
  );
  return (
    <SheetPanel title={kindText(activity)} sheet={sheet} actions={actions}>
      <p class="hint centred">{about} · {whenText(round, plan.now)}</p>
    </SheetPanel>
  );
}

function Dates({ plan, round: { id, startsAt, endsAt } }: RoundProps): VNode {
  const { values, bind } = useForm({ opens: localDate(startsAt), due: localDate(endsAt) });
  async function save(): Promise<void> {
    await plan.change(`/rounds/${id}`, plan.timesOf(values.opens, values.due));
    goBack();
  }
  return (
    <FormPanel title={t("Change dates")} submit={save}>
      <div class="class-dates">
        <DateField label={t("Opens")} {...bind("opens")} />
        <DateField label={t("Due")} {...bind("due")} />
      </div>
    </FormPanel>
  );
}

export function runningTests({ view, now }: Plan): ClassRound[] {
  return view.rounds.filter((round) => isLive(round) && stageOf(round, now) === "open");
}

interface StartOrEndProps extends PlanProps {
  /** Live tests, which are all on or all off. */
  readonly rounds: readonly ClassRound[];
  readonly primary?: boolean;
}

export function StartOrEnd({ plan, rounds, primary }: StartOrEndProps): VNode {
  async function tell(what: "start" | "stop"): Promise<void> {
    for (const { id } of rounds) await plan.change(`/rounds/${id}/${what}`);
  }
  function end(): void {
    askThen({
      title: t("End the test?"),
      message: t("Answers so far are kept. Pupils with more time go on for ten minutes."),
      yes: t("End it"),
    }, () => tell("stop"));
  }
  const start = () => attempt(() => tell("start"));
  return rounds.some((round) => stageOf(round, plan.now) === "open")
    ? <Button primary={primary} icon="check" onClick={end}>{t("End the test")}</Button>
    : <Button icon="play" onClick={start}>{t("Start the test")}</Button>;
}

/** Every group's words side by side, numbered as the pupils' screens number them. */
export function ReadOut({ plan }: PlanProps): VNode {
  // The groups' tests start one after another, so some may join while this is open.
  const rounds = runningTests(plan).filter(({ dictated }) => dictated);
  return (
    <Panel title={t("Words to read out")} class="wide tall" onBack={goBack}>
      <p class="hint centred">
        {t("Read word 1 to each group in turn, then word 2. This page shows the answers.")}
      </p>
      <div class="class-lists">
        {rounds.map((round) => <GroupWords key={round.id} plan={plan} round={round} />)}
      </div>
    </Panel>
  );
}

function GroupWords({ plan, round: { id, group } }: RoundProps): VNode {
  const setup = useLoaded(id, () => untilAnswered(() => plan.setupOf(id))).value;
  if (!setup) return <progress aria-label={t("Loading")} />;
  const { settings } = setup;
  const list = { name: "", language: listLanguage(settings), entries: entriesOf(settings) };
  const dictation = <Dictation list={list} onBack={goBack} />;
  return (
    <section class="room-card" aria-label={groupText(group)}>
      <h2>{groupText(group)}</h2>
      <ScreenButton to={dictation}>{t("On the projector")}</ScreenButton>
      <ol class="steps" lang={list.language} translate={false}>
        {list.entries.map(({ text, sentence }, index) => (
          <li key={index}>
            <b>{text}</b> <span class="hint">{sentence}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
