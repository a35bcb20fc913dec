import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CHALLENGE_PARAMETER } from "../../../formats/challenge.ts";
import { makeReplay } from "../../../formats/replay.ts";
import type { Session } from "../../../rules/session.ts";
import { watchReplay } from "../../games/watch.tsx";
import { t } from "../../platform/messages.ts";
import { saveReplay } from "../../play/replays/replaying.ts";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";

interface RunActionsProps {
  readonly session: Session;
  /** A challenge would give away a daily's letters, so a daily has none. */
  readonly isDaily: boolean;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** What can be done with a run that has ended. */
export function RunActions({ session, isDaily, children }: RunActionsProps): VNode {
  const replay = useMemo(() => makeReplay(session.recording), [session]);
  return (
    <div class="row">
      {children}
      {!isDaily && (
        <Share label={t("Challenge a friend")} text={linkTo(CHALLENGE_PARAMETER, replay)} />
      )}
      <div class="row">
        <Button icon="play" onClick={() => watchReplay(replay)}>{t("Watch")}</Button>
        <Button icon="save" onClick={() => saveReplay(session)}>{t("Save replay")}</Button>
      </div>
    </div>
  );
}
