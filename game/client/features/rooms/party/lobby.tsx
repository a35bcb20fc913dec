import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Match } from "../../../../formats/api/parties.ts";
import { MAX_ROUNDS } from "../../../../formats/api/rooms.ts";
import { currentRules, isGameId } from "../../../../rules/games.ts";
import { currentEdition } from "../../../../rules/lexicon.ts";
import { GameArt } from "../../../games/game_art.tsx";
import { GAMES } from "../../../games/table.ts";
import { t } from "../../../platform/messages.ts";
import { openScreen } from "../../../platform/navigation.ts";
import { loadEdition } from "../../../platform/words/edition.ts";
import { Button } from "../../../ui/controls/button.tsx";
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
import { totalsOf } from "./podium.tsx";

/** These are not screens of their own, or a round could begin unseen behind one. */
type Page = "help" | "invite" | "options" | "words";

interface LobbyProps extends WaitingProps {
  /** Left out before a match's first round. */
  readonly match: Match | undefined;
}

/** Who is here and how they stand, and what is played next. */
export function PartyLobby(props: LobbyProps): VNode {
  const { connection, view, match, actions, onBack } = props;
  const page = useSignal<Page | undefined>(undefined);
  const next = useNextRound(props);
  const { game, language } = next.plan;
  // The game and its words are fetched now, so that nobody starts behind.
  const gameView = useLoaded(game, async () => await GAMES[game].loadView()).value;
  useLoaded(
    `${game} ${language}`,
    async () => currentRules(game).takesOwnWords && await loadEdition(currentEdition(language)),
  );
  if (!isGameId(game)) return <Problem title={t("Party")} message={needsNewerText()} />;

  const close = () => page.value = undefined;
  const link = (to: Page, text: string) => (
    <button
      type="button"
      class="link"
      onClick={() => page.value = to}
    >
      {text}
    </button>
  );
  const last = match?.rounds.at(-1);
  if (page.value === "invite") return <InviteScreen view={view} onBack={close} />;
  if (page.value === "options") {
    const manage = () => openScreen(<ManageScreen connection={connection} />);
    return (
      <Panel
        title={t("Options")}
        onBack={close}
        actions={<Button icon="people" onClick={manage}>{t("Manage")}</Button>}
      >
        <RoundOptions {...next} />
      </Panel>
    );
  }
  if (page.value) {
    const isHelp = page.value === "help";
    return (
      <Panel title={isHelp ? t("How to play") : t("Everyone’s words")} class="wide" onBack={close}>
        {isHelp ? gameView && <gameView.HowToPlay /> : last && <FoundWords reveal={last} />}
      </Panel>
    );
  }

  const invite = () => page.value = "invite";
  return (
    <Panel
      title={titleOf(view)}
      class="wide party"
      onBack={onBack}
      actions={
        <>
          {connection.isHosting && <HostButtons {...props} next={next} onInvite={invite} />}
          {actions}
        </>
      }
    >
      <div class="columns">
        <div class="stack centred">
          {match
            ? (
              <>
                <h2>
                  {t("After {count, plural, one {# round} other {# rounds}}", {
                    count: match.rounds.length,
                  })}
                </h2>
                <Standings view={view} rows={totalsOf(match)} />
              </>
            )
            : (
              <>
                {connection.isHosting && (
                  <>
                    <RoomInvite view={view} />
                    <Value class="party-code" label={t("Code")}>{codeText(view.code)}</Value>
                  </>
                )}
                <h2 aria-live="polite">{playersText(view.standings.length)}</h2>
                <PlayerList view={view} />
              </>
            )}
          {(match || !connection.isHosting) && (
            <p class="row links">
              {last?.runs.some(({ words }) => words.length > 0) &&
                link("words", t("Everyone’s words"))}
              {link("invite", t("Invite"))}
            </p>
          )}
        </div>
        <section
          class={`stack centred next-round ${connection.isHosting ? "hosted" : ""}`}
          aria-label={t("Next round")}
        >
          {connection.isHosting
            ? <GameField {...next} />
            : <h2>{t("Next: {game}", { game: GAMES[game].name() })}</h2>}
          <GameArt game={game} />
          <p>{briefText(next.plan)}</p>
          <p class="hint">
            {[termsText(next.plan), t("{minutes} min", { minutes: next.plan.minutes })].join(" · ")}
          </p>
          <p class="row links">
            {link("help", t("How to play"))}
            {connection.isHosting && link("options", t("Options"))}
          </p>
        </section>
      </div>
    </Panel>
  );
}

function HostButtons(props: LobbyProps & { readonly next: NextRound; onInvite(): void }): VNode {
  const { connection, view: { round, standings }, match, next, onInvite } = props;
  const isAlone = !match && standings.length < 2;
  return (
    <>
      {round < MAX_ROUNDS
        ? (
          <Button
            primary={!isAlone}
            icon="play"
            disabled={standings.length === 0}
            onClick={next.start}
          >
            {match ? t("Next round") : t("Start")}
          </Button>
        )
        : <p class="hint">{t("That was the last round. To play on, host a new party.")}</p>}
      {match
        ? (
          <Button icon="trophy" onClick={() => connection.post("/match/end")}>
            {t("End the match")}
          </Button>
        )
        : <Button primary={isAlone} icon="people" onClick={onInvite}>{t("Invite")}</Button>}
    </>
  );
}
