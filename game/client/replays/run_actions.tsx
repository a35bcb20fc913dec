import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CHALLENGE_PARAMETER } from "../../formats/challenge.ts";
import { makeReplay } from "../../formats/replay.ts";
import type { Session } from "../../rules/session.ts";
import { Button } from "../ui/button.tsx";
import { downloadText } from "../ui/download.ts";
import { linkTo, Share } from "../ui/share.tsx";
import { watchReplay } from "./watch.tsx";

interface SessionProps {
  /** A run that has ended. */
  readonly session: Session;
}

/** A challenge would give away a daily's letters, so a daily has none. */
export function RunActions(
  { session, isDaily }: SessionProps & { readonly isDaily: boolean },
): VNode {
  const replay = useMemo(() => makeReplay(session.recording), [session]);
  return (
    <div class="row">
      {!isDaily && <Share label="Challenge a friend" text={linkTo(CHALLENGE_PARAMETER, replay)} />}
      <Button icon="play" onClick={() => watchReplay(replay)}>Watch</Button>
      <SaveReplay session={session} />
    </div>
  );
}

export function SaveReplay({ session }: SessionProps): VNode {
  const name = `${session.setup.rules.game}-${session.outcome.score}.replay`;
  const save = () => downloadText(name, `${makeReplay(session.recording)}\n`);
  return <Button icon="save" label="Save replay" onClick={save} />;
}
