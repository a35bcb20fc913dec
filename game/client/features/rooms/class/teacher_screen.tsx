/** The teacher's page: a week's work, who has done it, and the ways to all the rest. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays, DAY_MS, weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import type { RoomSeat } from "../../../../formats/saves/rooms.ts";
import { t } from "../../../platform/messages.ts";
import { showTitle } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { Loading } from "../../../ui/panels/loading.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { RoomProps } from "../connection.ts";
import { ScreenButton } from "../forms.tsx";
import { SpareKey } from "../manage_screen.tsx";
import { showSeat } from "../seat_screen.tsx";
import { byName } from "../tally.ts";
import { Grid } from "./grid.tsx";
import { ManageClass } from "./manage.tsx";
import { type PlanProps, usePlan } from "./plan.ts";
import { Cards, Pupils } from "./pupils.tsx";
import { ReadOut, RoundScreen, runningTests, StartOrEnd } from "./round_screen.tsx";
import { SetWeek } from "./set_week.tsx";
import {
  byList,
  givenListName,
  groupText,
  hasBegun,
  kindText,
  stageOf,
  weekdayText,
  weekText,
  whenText,
} from "./weeks.ts";

/** The end of a class is announced from this long before. */
const WARNING_MS = 30 * DAY_MS;

/** In a test, results come every second. */
const REFRESH_MS = 3000;

export function showClass(seat: RoomSeat): void {
  showSeat(seat, TeacherScreen);
}

export function TeacherScreen(room: RoomProps): VNode {
  const { connection, view } = room;
  const plan = usePlan(connection, view.revision, REFRESH_MS);
  const chosen = useSignal<string | undefined>(undefined);
  if (!plan.isLoaded) return <Loading />;
  const week = chosen.value ?? weekOf(plan.today);
  const rounds = plan.view.rounds.filter((round) => round.week === week);
  const waiting = rounds.filter((round) => stageOf(round, plan.now) === "waiting");
  const running = runningTests(plan);
  const trouble = troubleText(connection.poller);
  const turn = (days: number) => chosen.value = addDays(week, days);
  const setWeek = <SetWeek {...room} plan={plan} from={week} onSet={(set) => chosen.value = set} />;
  const manage = <ManageClass {...room} plan={plan} />;
  const actions = (
    <>
      {running.some(({ dictated }) => dictated) && (
        <ScreenButton icon="sound" to={<ReadOut plan={plan} />}>
          {t("Words to read out")}
        </ScreenButton>
      )}
      {running.length > 0
        ? <StartOrEnd primary plan={plan} rounds={running} />
        : <ScreenButton primary icon="calendar" to={setWeek}>{t("Set a week")}</ScreenButton>}
      {waiting.length > 0 && <StartOrEnd plan={plan} rounds={waiting} />}
    </>
  );
  return (
    <Panel title={plan.name} class="wide tall" onBack={showTitle} actions={actions}>
      <nav class="class-ways">
        <ScreenButton icon="people" to={<Pupils plan={plan} />}>{t("Pupils")}</ScreenButton>
        <ScreenButton icon="trophy" to={<Grid plan={plan} />}>{t("Results")}</ScreenButton>
        <ScreenButton icon="options" to={manage}>{t("Manage")}</ScreenButton>
      </nav>
      {view.endsAt - plan.now < WARNING_MS && (
        <p class="fault" role="alert">
          {t(
            "This class and its results are erased after {day}. Under Manage, export it or pick a later day.",
            { day: weekdayText(view.endsAt) },
          )}
        </p>
      )}
      {trouble && <p class="pending centred" role="status">{trouble}</p>}
      {plan.view.rounds.length === 0
        ? (
          <div class="stack class-start">
            <p>{t("Give each pupil their card, and set the first week’s words.")}</p>
            <ScreenButton icon="print" to={<Cards plan={plan} />}>{t("Print cards")}</ScreenButton>
          </div>
        )
        : (
          <>
            <div class="day-choice">
              <Button icon="back" label={t("Week before")} onClick={() => turn(-7)} />
              <strong role="status">{weekText(week)}</strong>
              <Button icon="back" label={t("Week after")} onClick={() => turn(7)} />
            </div>
            {rounds.length === 0 && <p class="empty">{t("Nothing is set for this week.")}</p>}
            <div class="class-lists">
              {byList(rounds).map((own) => (
                <section key={own[0].id} class="room-card" aria-label={groupText(own[0].group)}>
                  <h2>{groupText(own[0].group)}</h2>
                  {givenListName(own[0]) && <h3 translate={false}>{givenListName(own[0])}</h3>}
                  {own.map((round) => <RoundLine key={round.id} plan={plan} round={round} />)}
                </section>
              ))}
            </div>
          </>
        )}
      {!view.hasSpareKey && (
        <div class="row centred">
          <SpareKey {...room} />
        </div>
      )}
    </Panel>
  );
}

function RoundLine({ plan, round }: PlanProps & { readonly round: ClassRound }): VNode {
  const pupils = byName(plan.view.pupils).filter(({ cells }) => round.id in cells);
  const owing = pupils.filter(({ cells }) => !cells[round.id]?.finished)
    .map(({ name, cells }) => cells[round.id] ? t("{name} (begun)", { name }) : name);
  const isBegun = hasBegun(round, plan.now);
  return (
    <div>
      <ScreenButton class="spread" to={<RoundScreen plan={plan} round={round} />}>
        {kindText(round.activity)}{" "}
        {isBegun && (
          <span class={owing.length === 0 ? "pending" : "hint"}>
            {t("{done} of {all} done", { done: pupils.length - owing.length, all: pupils.length })}
          </span>
        )}
      </ScreenButton>
      <p class="hint">{whenText(round, plan.now)}</p>
      {isBegun && owing.length > 0 && (
        <p class="refusal">{t("Not yet: {names}", { names: owing.join(" · ") })}</p>
      )}
    </div>
  );
}
