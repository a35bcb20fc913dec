import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { showTitle } from "../../platform/navigation.ts";
import type { Connection } from "../../platform/network/connection.ts";
import { isFinal } from "../../platform/network/http.ts";
import type { Seat } from "../../platform/network/seat.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "../panels/panel.tsx";
import { Problem } from "../panels/problem.tsx";
import { needsNewerText, troubleText } from "./wording.ts";

type AnyConnection = Pick<Connection<Seat, never>, "poller" | "failure" | "open" | "close">;

/** Holds a connection open for as long as the component lives. */
export function useConnection<C extends AnyConnection>(create: () => C): C {
  const connection = useMemo(create, []);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, []);
  return connection;
}

interface ConnectingProps {
  readonly connection: AnyConnection;
  readonly title: string;
  readonly failedTitle: string;
}

/** Stands in for a duel or a room until the server's first answer, and after a failure. */
export function Connecting({ connection, title, failedTitle }: ConnectingProps): VNode {
  const { poller, failure: { value: failure } } = connection;
  if (failure) {
    const message = isFinal(failure) ? failure.message : needsNewerText();
    return <Problem title={failedTitle} message={message} />;
  }
  const giveUp = <Button onClick={showTitle}>{t("Main menu")}</Button>;
  return (
    <Panel title={title} class="narrow" actions={giveUp}>
      <p class="empty" role="status">{troubleText(poller) ?? t("Connecting…")}</p>
    </Panel>
  );
}
