/** The teacher's page: a week's work, who has done it, and the ways to all the rest. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, DAY_MS, weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import type { RoomSeat } from "../../../../formats/saves/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { openScreen, showTitle } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { askFirst } from "../../../ui/panels/confirm.tsx";
import { Loading } from "../../../ui/panels/loading.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { RoomProps } from "../connection.ts";
import { showSeat } from "../seat_screen.tsx";
import { SpareKey } from "../private_link.tsx";
import { Cards } from "./cards.tsx";
import { useTask } from "./forms.tsx";
import { Grid } from "./grid.tsx";
import { ManageClass } from "./manage.tsx";
import { type PlanProps, usePlan } from "./plan.ts";
import { Pupils } from "./pupils.tsx";
import { ReadOut } from "./read_out.tsx";
import { RoundScreen } from "./round_screen.tsx";
import { SetWeek } from "./set_week.tsx";
import { byList, isLive, pupilsOf, stageOf } from "./weeks.ts";
import { dayText, groupText, kindText, weekText, whenText } from "./wording.ts";

/** The end of a class is announced from this long before. */
const WARNING_MS = 30 * DAY_MS;

/** In a test, results come every second. */
const REFRESH_MS = 3000;

export function TeacherScreen(room: RoomProps): VNode {
  const { connection, view } = room;
  const plan = usePlan(connection, view.revision, REFRESH_MS);
  const chosen = useSignal<string | undefined>(undefined);
  const task = useTask();
  if (!plan.isLoaded) return <Loading />;
  const { now, today } = plan;
  const week = chosen.value ?? weekOf(today);
  const rounds = plan.view.rounds.filter((round) => round.week === week);
  const waiting = rounds.filter((round) => stageOf(round, now) === "waiting");
  const running = plan.view.rounds.filter((round) =>
    isLive(round) && stageOf(round, now) === "open"
  );
  const dictated = running.filter(({ dictated }) => dictated);

  const tell = (rounds: readonly ClassRound[], what: "start" | "stop") =>
    task.run(async () => {
      for (const { id } of rounds) await plan.change(`/rounds/${id}/${what}`);
    });
  function endTests(): void {
    askFirst({
      title: t("End the test?"),
      message: t("Answers so far are kept. Pupils with more time go on for ten minutes."),
      yes: t("End it"),
      no: t("Cancel"),
    }, () => tell(running, "stop"));
  }
  const setWeek = () =>
    openScreen(<SetWeek plan={plan} from={week} onSet={(set) => chosen.value = set} />);
  return (
    <Panel
      title={plan.name}
      class="wide tall"
      onBack={showTitle}
      actions={
        <>
          {task.refusal}
          {dictated.length > 0 && (
            <Button
              icon="sound"
              onClick={() => openScreen(<ReadOut plan={plan} rounds={dictated} />)}
            >
              {t("Words to read out")}
            </Button>
          )}
          {running.length > 0
            ? <Button primary icon="check" onClick={endTests}>{t("End the test")}</Button>
            : <Button primary icon="calendar" onClick={setWeek}>{t("Set a week")}</Button>}
          {waiting.length > 0 && (
            <Button icon="play" onClick={() => tell(waiting, "start")}>
              {t("Start the test")}
            </Button>
          )}
        </>
      }
    >
      <nav class="class-ways">
        <Button icon="people" onClick={() => openScreen(<Pupils plan={plan} />)}>
          {t("Pupils")}
        </Button>
        <Button icon="trophy" onClick={() => openScreen(<Grid plan={plan} />)}>
          {t("Results")}
        </Button>
        <Button icon="options" onClick={() => openScreen(<ManageClass plan={plan} />)}>
          {t("Manage")}
        </Button>
      </nav>
      {view.endsAt - now < WARNING_MS && (
        <p class="fault" role="alert">
          {t(
            "This class and its results are erased after {day}. Under Manage, export it or pick a later day.",
            { day: dayText(view.endsAt) },
          )}
        </p>
      )}
      {connection.poller.state.value !== "in-touch" && (
        <p class="pending centred" role="status">{troubleText(connection.poller)}</p>
      )}
      {plan.view.rounds.length === 0
        ? (
          <div class="stack class-start">
            <p>{t("Give each pupil their card, and set the first week’s words.")}</p>
            <Button icon="print" onClick={() => openScreen(<Cards plan={plan} />)}>
              {t("Print cards")}
            </Button>
            <SpareKey {...room} />
          </div>
        )
        : (
          <>
            <div class="day-choice">
              <Button
                icon="back"
                label={t("Week before")}
                onClick={() => chosen.value = addDays(week, -7)}
              />
              <strong role="status">{weekText(week)}</strong>
              <Button
                icon="back"
                label={t("Week after")}
                onClick={() => chosen.value = addDays(week, 7)}
              />
            </div>
            {rounds.length === 0 && <p class="empty">{t("Nothing is set for this week.")}</p>}
            <div class="class-lists">
              {byList(rounds).map((own) => (
                <section key={own[0].id} aria-label={groupText(own[0].group)}>
                  <h2>{groupText(own[0].group)}</h2>
                  <h3 translate={false}>{own[0].terms.listName}</h3>
                  {own.map((round) => <RoundLine key={round.id} plan={plan} round={round} />)}
                </section>
              ))}
            </div>
          </>
        )}
    </Panel>
  );
}

function RoundLine({ plan, round }: PlanProps & { readonly round: ClassRound }): VNode {
  const pupils = pupilsOf(plan.view, round);
  const owing = pupils.filter(({ cells }) => !cells[round.id]?.finished);
  const hasBegun = ["open", "closed"].includes(stageOf(round, plan.now));
  const names = owing.map(({ name, cells }) =>
    cells[round.id] ? t("{name} (begun)", { name }) : name
  );
  return (
    <div>
      <Button class="spread" onClick={() => openScreen(<RoundScreen plan={plan} id={round.id} />)}>
        {kindText(round.activity)}{" "}
        {hasBegun && (
          <span class={owing.length === 0 ? "pending" : "hint"}>
            {t("{done} of {all} done", { done: pupils.length - owing.length, all: pupils.length })}
          </span>
        )}
      </Button>
      <p class="hint">{whenText(round, plan.now)}</p>
      {hasBegun && names.length > 0 && (
        <p class="owing">{t("Not yet: {names}", { names: names.join(" · ") })}</p>
      )}
    </div>
  );
}

export function showClass(seat: RoomSeat): void {
  showSeat(seat, TeacherScreen);
}
