import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_ROUNDS, type RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen, showTitle } from "../../platform/navigation.ts";
import { bindTab } from "../../platform/network/seat.ts";
import { toast } from "../../platform/toast.ts";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { SeatForm } from "../../ui/meeting/invitation.tsx";
import { codeText, troubleText } from "../../ui/meeting/wording.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import type { RoomProps } from "./connection.ts";
import { EndRound, isRacing, RaceBar } from "./live.tsx";
import { ManageScreen } from "./manage_screen.tsx";
import { InviteScreen, Projector } from "./projector.tsx";
import { ResultsScreen } from "./results_screen.tsx";
import { Round } from "./round.tsx";
import { heldSeat, takeSeat } from "./seats.ts";
import { roomTitle, termsText } from "./wording.ts";

/** A host who plays has a second seat. It belongs to the tab, so that a projector's only watches. */
interface OwnPlayer {
  readonly seat: RoomSeat;
  readonly id: RoomView["you"];
}

function playerOfTab(): OwnPlayer | undefined {
  const seat = heldSeat(history.state?.playerToken);
  return seat && { seat, id: history.state.playerId };
}

export function HostScreen(room: RoomProps): VNode {
  const { connection, view } = room;
  const { code, terms, round, locked, standings } = view;
  const player = useSignal(playerOfTab());
  const own = standings.some(({ id }) => id === player.value?.id) ? player.value : undefined;
  async function playToo(name: string): Promise<void> {
    const { seat, view: { you } } = await takeSeat(view, name, undefined);
    bindTab("room", code, connection.seat.token, { playerToken: seat.token, playerId: you });
    player.value = { seat, id: you };
    goBack();
  }

  if (own && isRacing(room, own.seat, own.id)) {
    return (
      <Round key={round} {...room} seat={own.seat} round={round} onQuit={() => {}}>
        <RaceBar {...room} id={own.id} />
      </Round>
    );
  }
  const isLive = terms.mode === "live";
  return (
    <main class="projector">
      <header>
        <Button icon="back" label={t("Main menu")} onClick={showTitle} />
        <div>
          <h1>
            <bdi>{roomTitle(terms)}</bdi>
          </h1>
          <p>{termsText(terms)}</p>
        </div>
        {locked && <p class="locked">{t("Locked")}</p>}
        {!locked && round > 0 && <Value label={t("Code")}>{codeText(code)}</Value>}
      </header>
      <div class="projector-body" tabIndex={0}>
        <Projector {...room} />
      </div>
      <footer>
        <p class="pending centred" role="status">{troubleText(connection.poller)}</p>
        {isLive && <StartOrStop {...room} />}
        {round === 0
          ? <Share primary={!isLive} label={t("Share the link")} text={linkTo("room", code)} />
          : (
            <Button
              icon="people"
              onClick={() => openScreen(<InviteScreen view={view} onBack={goBack} />)}
            >
              {t("Invite")}
            </Button>
          )}
        {isLive && !own && !locked && view.use === "game" && (
          <Button onClick={() => openScreen(<PlayToo sit={playToo} />)}>{t("Play too")}</Button>
        )}
        {(!isLive || round > 0) && (
          <Button
            icon="list"
            onClick={() => openScreen(<ResultsScreen connection={connection} />)}
          >
            {t("Results")}
          </Button>
        )}
        <Button icon="options" onClick={() => openScreen(<ManageScreen connection={connection} />)}>
          {t("Manage")}
        </Button>
      </footer>
    </main>
  );
}

function StartOrStop(room: RoomProps): VNode {
  const { connection, view: { round, standings } } = room;
  const phase = connection.phase.value;
  const holder = useRef<HTMLSpanElement>(null);
  // One key starts the first round. After one, a host who played may still be typing.
  useLayoutEffect(() => void (round === 0 && holder.current?.querySelector("button")?.focus()), []);
  function start(): void {
    if (standings.length === 0) toast(t("Nobody has joined yet."));
    else void connection.post("/start", { round: round + 1 });
  }
  return (
    <span ref={holder}>
      {phase === "countdown" || phase === "running"
        ? <EndRound {...room} />
        : round < MAX_ROUNDS && (
          <Button primary icon={round > 0 ? "again" : "play"} onClick={start}>
            {round > 0 ? t("Play again") : t("Start")}
          </Button>
        )}
    </span>
  );
}

function PlayToo({ sit }: { sit(name: string): Promise<void> }): VNode {
  return (
    <Panel title={t("Play too")} onBack={goBack}>
      <p>
        {t(
          "This screen will show your game during a round. For a projector, open a private link in another window.",
        )}
      </p>
      <SeatForm action={t("Join")} sit={sit} />
    </Panel>
  );
}
