import type { VNode } from "preact";
import { currentRules, type GameId } from "../../../rules/games.ts";
import type { Settings } from "../../../rules/settings.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { hasTicket } from "./tickets.ts";

interface RankingNoteProps {
  readonly game: GameId;
  readonly settings: Settings;
}

/** Says, before a run, whether it can go on the shared boards. The game's own rules decide. */
export function RankingNote({ game, settings }: RankingNoteProps): VNode | null {
  if (!hasServer()) return null;
  const isRankable = currentRules(game).allowsRanking(settings);
  return (
    <p class="hint ranking-note" role="status">
      {!isRankable && t("Unranked, with these choices.")}
      {isRankable &&
        (hasTicket()
          ? t("Ranked on the shared boards.")
          : t("Unranked: the server is out of reach."))}
    </p>
  );
}
