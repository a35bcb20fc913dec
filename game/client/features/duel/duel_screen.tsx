import type { VNode } from "preact";
import type { DuelSeat } from "../../../formats/saves/duels.ts";
import { t } from "../../platform/messages.ts";
import { showScreen, showTitle } from "../../platform/navigation.ts";
import { bindTab } from "../../platform/network/seat.ts";
import { Connecting, useConnection } from "../../ui/meeting/connecting.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { DuelConnection } from "./connection.ts";
import { Match } from "./match.tsx";
import { DuelResult } from "./result.tsx";
import { saveSeat } from "./seats.ts";
import { WaitingForGuest, WaitingForRival } from "./waiting.tsx";

export function showDuel(seat: DuelSeat): void {
  saveSeat(seat);
  bindTab("duel", seat.code, seat.token);
  showScreen(<DuelScreen seat={seat} />);
}

/** A duel from its invitation to its last rematch. The server's view decides what is shown. */
function DuelScreen({ seat }: { readonly seat: DuelSeat }): VNode {
  const connection = useConnection(() => new DuelConnection(seat));
  function onLeave(): void {
    connection.leave();
    showTitle();
  }

  const view = connection.view.value;
  const run = connection.run.value;
  if (!view || connection.failure.value) {
    return (
      <Connecting
        connection={connection}
        title={t("Duel")}
        failedTitle={t("This duel has ended")}
      />
    );
  }
  const { rival, you } = view;
  // Words that are still on their way may change the result.
  const result = connection.hasUnsent() ? null : view.result;
  if (!rival || !run) return <WaitingForGuest {...{ connection, view, onLeave }} />;
  const props = { connection, view, rival, run, onLeave };
  if (!result && you.waiting) return <WaitingForRival {...props} />;
  return (
    <InLanguage code={run.settings.language}>
      {result ? <DuelResult {...props} result={result} /> : <Match {...props} />}
    </InLanguage>
  );
}
