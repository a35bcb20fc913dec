import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { makeReplay } from "../../../formats/replay.ts";
import { boardOf } from "../../../formats/saves/scores.ts";
import { gameIdOf } from "../../../rules/games.ts";
import type { Session } from "../../../rules/session.ts";
import { hasServer } from "../../platform/http.ts";
import { type Origin, type Ranking, rankingOf } from "../../play/origin.ts";
import { NameForm } from "../../ui/name_form.tsx";
import { nameEntry, scores } from "./device_board.ts";
import { DeviceTable } from "./device_table.tsx";
import { entryDelay } from "./entry_delay.ts";
import { EntryForm } from "./entry_form.tsx";
import { deliveryOf, enter } from "./outbox.ts";
import { type Scope, ScopeChoice } from "./scope_choice.tsx";
import { SharedBoard } from "./shared_board.tsx";

const ROWS = 5;

/** The device's board that a run is on, and its id there. */
export interface Placed {
  readonly board: string;
  readonly id: string;
}

interface StandingProps extends Placed {
  readonly session: Session;
  readonly origin: Origin;
}

/** The name box after a run, and where the run stands. */
export function Standing(props: StandingProps): VNode {
  const { session, origin } = props;
  const ranking = hasServer && session.outcome.rankable ? rankingOf(origin) : undefined;
  return (
    <div class="stack standing">
      <h2>Leaderboard</h2>
      {ranking ? <Ranked {...props} ranking={ranking} /> : <Unranked {...props} />}
    </div>
  );
}

function Ranked(props: StandingProps & { readonly ranking: Ranking }): VNode {
  const { session, board, id, ranking: { claim, since } } = props;
  const game = gameIdOf(session.setup.rules);
  const replay = useMemo(() => makeReplay(session.recording), [session]);
  const delivery = deliveryOf(replay);
  const entry = delivery?.status === "entered" ? delivery.receipt.entry : undefined;
  const date = "daily" in claim ? claim.daily : null;
  const chosen = useSignal<Scope | undefined>(undefined);
  const scope = chosen.value ?? (!entry ? "device" : date ? "daily" : "all");

  function save(name: string): void {
    nameEntry(id, name);
    enter({ ...claim, name, replay }, entryDelay(session.recording, since, Date.now()));
  }
  const { difficulty } = session.setup.settings;
  return (
    <>
      <EntryForm replay={replay} onName={save} />
      <ScopeChoice
        options={date ? ["device", "daily"] : ["device", "week", "all"]}
        value={scope}
        onChange={(scope) => chosen.value = scope}
      />
      {scope === "device"
        ? <DeviceTable game={game} board={board} mine={id} rows={ROWS} />
        : (
          <SharedBoard
            board={{ game, difficulty, period: scope, date }}
            mine={entry?.id}
            rows={ROWS}
          />
        )}
    </>
  );
}

function Unranked({ session, origin, board, id }: StandingProps): VNode {
  const { game } = session.setup.rules;
  const isNamed = useSignal(false);
  const place = boardOf(scores.value, game, board).findIndex((entry) => entry.id === id) + 1;
  function save(name: string): void {
    nameEntry(id, name);
    isNamed.value = true;
  }
  return (
    <>
      <NameForm action="Save" onName={save} />
      <p class="hint" role="status">
        {isNamed.value && "Saved. "}Your place on this device: {place}
      </p>
      <DeviceTable game={game} board={board} mine={id} rows={ROWS} />
      {hasServer && <p class="hint">Unranked: {whyUnranked(session, origin)}.</p>}
    </>
  );
}

function whyUnranked({ outcome }: Session, { kind }: Origin): string {
  if (!outcome.rankable) return "the shared boards take only whole, standard runs, with no help";
  return kind === "device" ? "the server could not be reached for a seed" : "it began from a link";
}
