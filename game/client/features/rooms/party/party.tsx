/** A party between its rounds: the reveal, the podium if the match is over, and the lobby. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Match } from "../../../../formats/api/parties.ts";
import type { RoomProps } from "../connection.ts";
import { fitToShow } from "../found_words.tsx";
import type { WaitingProps } from "../live.tsx";
import { useAnswer } from "../use_answer.ts";
import { PartyLobby } from "./lobby.tsx";
import { MatchEnd, RevealScreen } from "./reveal.tsx";

/** Whoever comes later than this after a round has missed its reveal. */
const REVEAL_WITHIN_MS = 60_000;

/** The last reveal and the last podium that the player has gone on from. */
const passed = signal({ reveal: "", podium: "" });

export function Party(props: WaitingProps): VNode {
  const { connection, view, onBack } = props;
  const { code, round, endsAt, revision } = view;
  const match = useAnswer(connection, revision, () => fetchMatch(props));
  const isFresh = useMemo(() => round > 0 && connection.now() - endsAt < REVEAL_WITHIN_MS, []);
  const key = `${code} ${round}`;
  const pass = (screen: "reveal" | "podium") => passed.value = { ...passed.value, [screen]: key };

  if (isFresh && passed.value.reveal !== key) {
    return <RevealScreen view={view} reveal={match?.rounds.at(-1)} onDone={() => pass("reveal")} />;
  }
  if (match && view.match?.isOver && passed.value.podium !== key) {
    return <MatchEnd view={view} match={match} onAgain={() => pass("podium")} onBack={onBack} />;
  }
  return <PartyLobby {...props} match={view.match?.isOver ? undefined : match} />;
}

async function fetchMatch({ connection, view }: RoomProps): Promise<Match | undefined> {
  const { round, revision } = view;
  if (round === 0) return undefined;
  const match = await connection.request<Match>(`/match?revision=${revision}`);
  // This page's clock may be a little ahead of the server's. This has it asked for again.
  if (match.rounds.at(-1)?.round !== round) throw new Error("The round is not over yet");
  return { ...match, rounds: await Promise.all(match.rounds.map(fitToShow)) };
}
