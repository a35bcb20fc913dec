import type { VNode } from "preact";
import { currentRules, type GameId } from "../../../rules/games.ts";
import type { Settings } from "../../../rules/settings.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";

interface RankingNoteProps {
  readonly game: GameId;
  readonly settings: Settings;
}

/** Says when the choices before a run would keep it off the shared boards. */
export function RankingNote({ game, settings }: RankingNoteProps): VNode | null {
  if (!hasServer()) return null;
  const isRankable = currentRules(game).allowsRanking(settings);
  return (
    <p class="hint ranking-note" role="status">
      {!isRankable && t("Unranked, with these choices.")}
    </p>
  );
}
