import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addDays, localDate, weekOf } from "../../../../formats/api/calendar.ts";
import { type DailyGame, TODAYS_GAMES } from "../../../../formats/api/daily.ts";
import { dailyRound, type Reveal, type TableWeek } from "../../../../formats/api/parties.ts";
import { GAMES } from "../../../games/table.ts";
import { dateText, dayText, numberText, t } from "../../../platform/messages.ts";
import { goBack, showTitle } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/fields.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { openLoaded } from "../../../ui/panels/loading.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { RoomConnection, RoomProps } from "../connection.ts";
import { askThen, ScreenButton } from "../forms.tsx";
import { fitToShow, FoundWords } from "../found_words.tsx";
import { ManageScreen } from "../manage_screen.tsx";
import { InviteScreen } from "../projector.tsx";
import { forgetSeat, heldSeat } from "../seats.ts";
import { ranked, Standings } from "../standings.tsx";
import { useAnswer } from "../use_answer.ts";
import { titleOf } from "../wording.ts";
import { sendDailies } from "./dailies.ts";

/** A family's table: who has played each of a day's dailies, and the week's totals. */
export function TableScreen(room: RoomProps): VNode {
  const { connection, view } = room;
  useLayoutEffect(sendDailies, []);
  // Today is not kept as a date, so that the screen moves on at midnight.
  const pastDay = useSignal<string | undefined>(undefined);
  const today = localDate(Date.now());
  const date = pastDay.value ?? today;
  const choose = (day: string) => pastDay.value = day < today ? day : undefined;
  const monday = weekOf(date);
  const unsent = heldSeat(connection.seat.token)?.dailies?.filter(({ replay }) => replay) ?? [];
  const answer = useAnswer(
    connection,
    `${monday} ${view.revision} ${unsent.length}`,
    () => connection.request<TableWeek>(`/table?date=${monday}`),
  );
  const members = answer?.week === monday ? answer.members : [];
  const days = Array.from({ length: 7 }, (_, day) => addDays(monday, day))
    .filter((day) => day <= today);
  const dayName = (day: string) => day === today ? t("Today") : dateText(day, { weekday: "short" });

  const toPlay = TODAYS_GAMES.filter((game) => {
    const round = dailyRound(game, date);
    return date === today && !unsent.some((daily) => daily.round === round) &&
      members.some(({ id, scores }) => id === view.you && !(round in scores));
  });
  const isAlone = members.length === 1;
  function playButton(game: DailyGame): VNode {
    // The daily has its own page, which a link opens.
    const play = () => location.hash = `daily=${game}&language=${view.terms.language}`;
    const isNext = !isAlone && game === toPlay[0];
    return <Button primary={isNext} icon="play" onClick={play}>{t("Play")}</Button>;
  }
  const status = unsent.length > 0
    ? t("Your result is saved here, and is sent as soon as there is a connection.")
    : troubleText(connection.poller);
  const invite = <InviteScreen view={view} onBack={goBack} />;
  const manage = <ManageScreen connection={connection} />;
  const actions = (
    <>
      {status && <p class="pending centred" role="status">{status}</p>}
      <ScreenButton primary={isAlone} icon="people" to={invite}>{t("Invite")}</ScreenButton>
      {connection.isHosting
        ? <ScreenButton icon="options" to={manage}>{t("Manage")}</ScreenButton>
        : <Button onClick={() => askToLeave(connection)}>{t("Leave")}</Button>}
    </>
  );
  const totals = ranked(members.map((row) => ({ ...row, score: row.total })));
  return (
    <Panel title={titleOf(view)} class="wide" onBack={showTitle} actions={actions}>
      <div class="columns">
        <div class="stack">
          <Choice
            bare
            label={t("Date")}
            options={days}
            nameOf={dayName}
            value={date}
            onChange={choose}
          />
          <ul class="rows">
            {TODAYS_GAMES.map((game) => (
              <DailyRow key={game} {...{ ...room, game, date, members }}>
                {toPlay.includes(game) && playButton(game)}
              </DailyRow>
            ))}
          </ul>
        </div>
        <div class="stack">
          <div class="day-choice">
            <Button
              icon="back"
              label={t("Week before")}
              onClick={() => choose(addDays(monday, -1))}
            />
            <h2>{t("Week of {date}", { date: dayText(monday) })}</h2>
            <Button
              icon="back"
              label={t("Week after")}
              disabled={monday === weekOf(today)}
              onClick={() => choose(addDays(monday, 13))}
            />
          </div>
          <Standings view={view} rows={totals} />
          {members.some(({ scores }) => Object.values(scores).includes(null)) && (
            <p class="hint centred">{t("Others’ scores show once you have played that daily.")}</p>
          )}
        </div>
      </div>
    </Panel>
  );
}

interface DailyRowProps extends RoomProps, Pick<TableWeek, "members"> {
  readonly game: DailyGame;
  readonly date: string;
  readonly children: ComponentChildren;
}

function DailyRow({ connection, game, date, members, children }: DailyRowProps): VNode {
  const round = dailyRound(game, date);
  const title = GAMES[game].name();
  const played = members.filter(({ scores }) => round in scores)
    .map(({ id, name, scores }) => ({ id, name, score: scores[round] ?? null }))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  async function loadWords(): Promise<VNode> {
    const reveal = await fitToShow(await connection.request<Reveal>(`/reveal?round=${round}`));
    return (
      <Panel title={`${title} · ${dayText(date)}`} class="wide" onBack={goBack}>
        <FoundWords reveal={reveal} />
      </Panel>
    );
  }
  const finished = (
    <span role="img" aria-label={t("Finished")}>
      <Icon name="check" />
    </span>
  );
  return (
    <li aria-label={title}>
      <div>
        <h2>{title}</h2>
        {played.length === 0 && <p class="hint">{t("Not played")}</p>}
        <ul class="chips">
          {played.map(({ id, name, score }) => (
            <li key={id}>
              <bdi translate={false}>{name}</bdi>
              {score === null ? finished : <b>{numberText(score)}</b>}
            </li>
          ))}
        </ul>
      </div>
      {children}
      {played.some(({ score }) => score !== null) && (
        <Button
          icon="list"
          onClick={() => openLoaded(loadWords)}
        >
          {t("Words")}
        </Button>
      )}
    </li>
  );
}

function askToLeave(connection: RoomConnection): void {
  async function leave(): Promise<void> {
    await connection.request("/leave", {});
    forgetSeat(connection.seat);
    showTitle();
  }
  askThen({
    title: t("Leave the table?"),
    message: t("Your dailies will no longer be shown here."),
    yes: t("Leave"),
    no: t("Stay"),
  }, leave);
}
