import { parseReplay } from "../../formats/replay.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { Playback } from "../../rules/playback.ts";
import type { Origin } from "../play/origin.ts";
import type { Ghost } from "../play/run.ts";

/** The ghost of a run that answers a challenge. */
export function ghostFor(origin: Origin, edition: Edition): Ghost | undefined {
  if (origin.kind !== "challenge" || typeof origin.replay !== "string") return undefined;
  const playback = new Playback(parseReplay(origin.replay), edition);
  return {
    name: "Ghost",
    session: playback.session,
    keepUpWith(player) {
      playback.advanceTo(player.ticks);
      playback.session.events.take();
    },
  };
}
