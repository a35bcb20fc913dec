import type { VNode } from "preact";
import { currentRules, type GameId } from "../../rules/games.ts";
import { createSetup, Session } from "../../rules/session.ts";
import type { Settings } from "../../rules/settings.ts";
import { loadEdition } from "../edition.ts";
import { useLoaded } from "../ui/use_loaded.ts";
import { hasServer } from "./api.ts";
import { hasTicket } from "./tickets.ts";

interface RankingNoteProps {
  readonly game: GameId;
  readonly settings: Settings;
}

/** Says, before a run, whether it can go on the shared boards. The game's own rules decide. */
export function RankingNote({ game, settings }: RankingNoteProps): VNode | null {
  const { value: isRankable } = useLoaded(JSON.stringify([game, settings]), async () => {
    const setup = createSetup(currentRules(game), 0, settings);
    return hasServer && new Session(setup, await loadEdition()).outcome.rankable;
  });
  if (!hasServer) return null;
  return (
    <p class="hint ranking-note" role="status">
      {isRankable === false && "Unranked, with these choices."}
      {isRankable &&
        (hasTicket() ? "Ranked on the shared boards." : "Unranked: the server is out of reach.")}
    </p>
  );
}
