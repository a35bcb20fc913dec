import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addDays, localDate, weekOf } from "../../../../formats/api/calendar.ts";
import { DAILY_GAMES, type DailyGame } from "../../../../formats/api/daily.ts";
import { dailyRound, type Reveal, type TableWeek } from "../../../../formats/api/parties.ts";
import { GAMES } from "../../../games/table.ts";
import { dateText, numberText, t } from "../../../platform/messages.ts";
import { goBack, openScreen, showTitle } from "../../../platform/navigation.ts";
import { toast } from "../../../platform/toast.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/fields.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { messageOf } from "../../../ui/error_text.ts";
import { troubleText } from "../../../ui/meeting/wording.ts";
import { askFirst } from "../../../ui/panels/confirm.tsx";
import { openLoaded } from "../../../ui/panels/loading.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { RoomConnection, RoomProps } from "../connection.ts";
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
  const days = Array.from({ length: 7 }, (_, day) => addDays(monday, day));

  const isToPlay = (game: DailyGame): boolean => {
    const round = dailyRound(game, date);
    return date === today && !unsent.some((daily) => daily.round === round) &&
      members.some(({ id, scores }) => id === view.you && !(round in scores));
  };
  const isAlone = members.length === 1;
  const status = unsent.length > 0
    ? t("Your result is saved here, and is sent as soon as there is a connection.")
    : troubleText(connection.poller);
  const actions = (
    <>
      {status && <p class="pending centred" role="status">{status}</p>}
      <Button
        primary={isAlone}
        icon="people"
        onClick={() => openScreen(<InviteScreen view={view} onBack={goBack} />)}
      >
        {t("Invite")}
      </Button>
      {connection.isHosting
        ? (
          <Button
            icon="options"
            onClick={() => openScreen(<ManageScreen connection={connection} />)}
          >
            {t("Manage")}
          </Button>
        )
        : <Button onClick={() => askToLeave(connection)}>{t("Leave")}</Button>}
    </>
  );
  return (
    <Panel title={titleOf(view)} class="wide family-table" onBack={showTitle} actions={actions}>
      <div class="columns">
        <div class="stack">
          <Choice
            bare
            label={t("Date")}
            options={days.filter((day) =>
              day <= today
            )}
            nameOf={(day) =>
              day === today ? t("Today") : dateText(day, { weekday: "short" })}
            value={date}
            onChange={choose}
          />
          {DAILY_GAMES.map((game) => (
            <DailyRow
              key={game}
              {...{ ...room, game, date, members }}
              isToPlay={isToPlay(game)}
              isNext={!isAlone && game === DAILY_GAMES.find(isToPlay)}
            />
          ))}
        </div>
        <div class="stack">
          <div class="row spread week">
            <Button
              icon="back"
              label={t("Week before")}
              onClick={() =>
                choose(addDays(monday, -1))}
            />
            <h2>
              {t("Week of {date}", { date: dateText(monday, { day: "numeric", month: "long" }) })}
            </h2>
            <Button
              icon="back"
              label={t("Week after")}
              disabled={monday === weekOf(today)}
              onClick={() => choose(addDays(monday, 13))}
            />
          </div>
          <Standings
            view={view}
            rows={ranked(members.map((row) => ({ ...row, score: row.total })))}
          />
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
  readonly isToPlay: boolean;
  /** It is the screen's main choice. */
  readonly isNext: boolean;
}

function DailyRow(props: DailyRowProps): VNode {
  const { connection, view, game, date, members, isToPlay, isNext } = props;
  const round = dailyRound(game, date);
  const name = GAMES[game].name();
  const played = members.filter(({ scores }) => round in scores)
    .map(({ id, name, scores }) => ({ id, name, score: scores[round] ?? null }))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  // The daily has its own page, which a link opens.
  const play = () => location.hash = `daily=${game}&language=${view.terms.language}`;
  function showWords(): Promise<void> {
    return openLoaded(async () => {
      const reveal = await fitToShow(await connection.request<Reveal>(`/reveal?round=${round}`));
      const title = `${name} · ${dateText(date, { day: "numeric", month: "long" })}`;
      return (
        <Panel title={title} class="wide" onBack={goBack}>
          <FoundWords reveal={reveal} />
        </Panel>
      );
    });
  }
  return (
    <section class="table-daily" aria-label={name}>
      <div>
        <h2>{name}</h2>
        {played.length === 0 && <p class="hint">{t("Not played")}</p>}
        <ul class="chips">
          {played.map(({ id, name, score }) => (
            <li key={id}>
              <bdi translate={false}>{name}</bdi>
              {score !== null
                ? <b>{numberText(score)}</b>
                : (
                  <span role="img" aria-label={t("Finished")}>
                    <Icon name="check" />
                  </span>
                )}
            </li>
          ))}
        </ul>
      </div>
      {isToPlay && <Button primary={isNext} icon="play" onClick={play}>{t("Play")}</Button>}
      {played.some(({ score }) => score !== null) && (
        <Button icon="list" onClick={showWords}>{t("Words")}</Button>
      )}
    </section>
  );
}

function askToLeave(connection: RoomConnection): void {
  async function leave(): Promise<void> {
    try {
      await connection.request("/leave", {});
      forgetSeat(connection.seat);
      showTitle();
    } catch (error) {
      toast(messageOf(error));
    }
  }
  askFirst({
    title: t("Leave the table?"),
    message: t("Your dailies will no longer be shown here."),
    yes: t("Leave"),
    no: t("Stay"),
  }, leave);
}
