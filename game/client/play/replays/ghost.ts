import { makeReplay, parseReplay } from "../../../formats/replay.ts";
import type { Origin } from "../../../formats/saves/origin.ts";
import { Ghost } from "../../../players/ghost.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import type { Recording } from "../../../rules/session.ts";
import { replayAsync } from "./replaying.ts";

/** The origin of a run that answers a challenge. It carries the ghost, so a reload keeps that too. */
export function challengeOrigin(recording: Recording): Origin {
  return { kind: "challenge", replay: makeReplay(recording) };
}

export async function ghostFor(origin: Origin, edition: Edition): Promise<Ghost | undefined> {
  if (origin.kind !== "challenge") return undefined;
  return new Ghost(await replayAsync(parseReplay(origin.replay), edition), edition);
}
