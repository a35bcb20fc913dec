import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Match } from "../../../../formats/api/parties.ts";
import { MAX_ROUNDS } from "../../../../formats/api/rooms.ts";
import { currentRules, isGameId } from "../../../../rules/games.ts";
import { createSetup } from "../../../../rules/session.ts";
import { GameArt } from "../../../games/game_art.tsx";
import { GAMES } from "../../../games/table.ts";
import { t } from "../../../platform/messages.ts";
import { openScreen } from "../../../platform/navigation.ts";
import { prefer, preferences } from "../../../platform/storage/preferences.ts";
import { loadEditionFor } from "../../../platform/words/edition.ts";
import { Button, LinkButton } from "../../../ui/controls/button.tsx";
import { Value } from "../../../ui/controls/value.tsx";
import { codeText, needsNewerText } from "../../../ui/meeting/wording.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { Problem } from "../../../ui/panels/problem.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { FoundWords } from "../found_words.tsx";
import type { WaitingProps } from "../live.tsx";
import { ManageScreen } from "../manage_screen.tsx";
import { InviteScreen, RoomInvite } from "../projector.tsx";
import { PlayerList, Standings } from "../standings.tsx";
import { briefText, playersText, termsText, titleOf } from "../wording.ts";
import { GameField, type NextRound, RoundOptions, useNextRound } from "./next_round.tsx";
import { totalsOf } from "./reveal.tsx";

/** These are not screens of their own, or a round could begin unseen behind one. */
type Page = "help" | "invite" | "lesson" | "options" | "words";

interface LobbyProps extends WaitingProps {
  /** Left out before a match's first round. */
  readonly match: Match | undefined;
}

/** Who is here and how they stand, and what is played next. */
export function PartyLobby(props: LobbyProps): VNode {
  const { connection, view, match, actions, onBack } = props;
  const page = useSignal<Page | undefined>(undefined);
  const next = useNextRound(props);
  const { game, language, minutes } = next.plan;
  // The game and its words are fetched now, so that nobody starts behind.
  const gameView = useLoaded(game, async () => await GAMES[game].loadView()).value;
  const edition = useLoaded(`${game} ${language}`, async () => {
    const rules = currentRules(game);
    return rules.needsList ? undefined : await loadEditionFor(createSetup(rules, 0, { language }));
  }).value;
  if (!isGameId(game)) return <Problem title={t("Party")} message={needsNewerText()} />;

  const { isHosting } = connection;
  const { taught } = preferences.value;
  const last = match?.rounds.at(-1);
  const close = () => page.value = undefined;
  function endLesson(): void {
    prefer({ taught: [...taught, game] });
    close();
  }
  // Others are waiting, so the lesson is offered and not imposed.
  const lesson = gameView?.Lesson && edition && !taught.includes(game) &&
    <gameView.Lesson key={game} edition={edition} onDone={endLesson} />;
  const manage = () => openScreen(<ManageScreen connection={connection} />);
  const pages: Record<Page, VNode | false | undefined> = {
    lesson,
    invite: <InviteScreen view={view} onBack={close} />,
    options: (
      <Panel
        title={t("Options")}
        onBack={close}
        actions={<Button icon="people" onClick={manage}>{t("Manage")}</Button>}
      >
        <RoundOptions {...next} />
      </Panel>
    ),
    help: (
      <Panel title={t("How to play")} class="wide" onBack={close}>
        {gameView && <gameView.HowToPlay />}
      </Panel>
    ),
    words: last?.runs.some(({ words }) => words.length > 0) && (
      <Panel title={t("Everyone’s words")} class="wide" onBack={close}>
        <FoundWords reveal={last} />
      </Panel>
    ),
  };
  const opened = page.value && pages[page.value];
  if (opened) return opened;

  const link = (to: Page, text: string) =>
    pages[to] && <LinkButton onClick={() => page.value = to}>{text}</LinkButton>;
  const buttons = (
    <>
      {isHosting && <HostButtons {...props} next={next} onInvite={() => page.value = "invite"} />}
      {actions}
    </>
  );
  const count = match?.rounds.length;
  return (
    <Panel title={titleOf(view)} class="wide party" onBack={onBack} actions={buttons}>
      <div class="columns">
        <div class="stack centred">
          {!match && isHosting && (
            <>
              <RoomInvite view={view} />
              <Value class="party-code" label={t("Code")}>{codeText(view.code)}</Value>
            </>
          )}
          <h2 aria-live="polite">
            {count
              ? t("After {count, plural, one {# round} other {# rounds}}", { count })
              : playersText(view.standings.length)}
          </h2>
          {match ? <Standings view={view} rows={totalsOf(match)} /> : <PlayerList view={view} />}
          {(match || !isHosting) && (
            <p class="row links">
              {link("words", t("Everyone’s words"))}
              {link("invite", t("Invite"))}
            </p>
          )}
        </div>
        <section
          class={`stack centred next-round ${isHosting ? "hosted" : ""}`}
          aria-label={t("Next round")}
        >
          {isHosting
            ? <GameField {...next} />
            : <h2>{t("Next: {game}", { game: GAMES[game].name() })}</h2>}
          <GameArt game={game} />
          <p>{briefText(next.plan)}</p>
          <p class="hint">{termsText(next.plan)} · {t("{minutes} min", { minutes })}</p>
          <p class="row links">
            {link("lesson", t("Take the lesson"))}
            {link("help", t("How to play"))}
            {isHosting && link("options", t("Options"))}
          </p>
        </section>
      </div>
    </Panel>
  );
}

function HostButtons(props: LobbyProps & { readonly next: NextRound; onInvite(): void }): VNode {
  const { connection, view: { round, standings }, match, next, onInvite } = props;
  const isAlone = !match && standings.length < 2;
  const end = () => connection.post("/match/end");
  return (
    <>
      {round < MAX_ROUNDS
        ? (
          <Button primary={!isAlone} icon="play" disabled={!standings.length} onClick={next.start}>
            {match ? t("Next round") : t("Start")}
          </Button>
        )
        : <p class="hint">{t("That was the last round. To play on, host a new party.")}</p>}
      {match
        ? <Button icon="trophy" onClick={end}>{t("End the match")}</Button>
        : <Button primary={isAlone} icon="people" onClick={onInvite}>{t("Invite")}</Button>}
    </>
  );
}
