import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { DuelSeat } from "../../../formats/saves/online.ts";
import { showScreen, showTitle } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Problem } from "../../ui/problem.tsx";
import { Connection } from "./connection.ts";
import { Match } from "./match.tsx";
import { DuelResult } from "./result.tsx";
import { keepSeat } from "./seats.ts";
import { bindTab } from "./tab.ts";
import { Waiting } from "./waiting.tsx";

export function showDuel(seat: DuelSeat): void {
  keepSeat(seat);
  bindTab(seat.code, seat.token);
  showScreen(<DuelScreen seat={seat} />);
}

/** A duel from its invitation to its last rematch. The server's view decides what is shown. */
function DuelScreen({ seat }: { readonly seat: DuelSeat }): VNode {
  const connection = useMemo(() => new Connection(seat), [seat]);
  useLayoutEffect(() => {
    void connection.follow();
    return () => connection.close();
  }, [connection]);
  function onLeave(): void {
    void connection.leave();
    showTitle();
  }

  const view = connection.view.value;
  const run = connection.run.value;
  const failure = view?.you.left ? "You have left it." : connection.failure.value;
  if (failure) return <Problem title="This duel has ended" message={failure} />;
  if (!view) {
    return (
      <Panel title="Duel" class="narrow" actions={<Button onClick={showTitle}>Main menu</Button>}>
        <p class="empty" role="status">
          {connection.isInTouch.value ? "Connecting…" : "No connection. Still trying…"}
        </p>
      </Panel>
    );
  }
  const { rival, result } = view;
  if (!rival || !run) {
    return <Waiting view={view} isInTouch={connection.isInTouch.value} onCancel={onLeave} />;
  }
  const props = { connection, view, rival, run, onLeave };
  return result ? <DuelResult {...props} result={result} /> : <Match {...props} />;
}
