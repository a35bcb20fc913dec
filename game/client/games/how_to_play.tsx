import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";
import { t } from "../platform/messages.ts";
import { goBack } from "../platform/navigation.ts";
import { Button } from "../ui/controls/button.tsx";
import { Panel } from "../ui/panels/panel.tsx";
import { useLoaded } from "../ui/use_loaded.ts";
import { GameChoice } from "./game_choice.tsx";
import { FIRST_GAME, GAMES } from "./table.ts";

interface HowToPlayProps {
  readonly first?: GameId;
  /** Gives a game's lesson again. Left out where the player is on the way to a particular run. */
  onLesson?(game: GameId): void;
}

export function HowToPlay({ first = FIRST_GAME, onLesson }: HowToPlayProps): VNode {
  const game = useSignal(first);
  const view = useLoaded(game.value, GAMES[game.value].loadView);
  return (
    <Panel
      title={t("How to play")}
      look="paper"
      class="wide tall"
      onBack={goBack}
      actions={onLesson && view.value?.Lesson && (
        <Button
          icon="play"
          onClick={() => onLesson(game.value)}
        >
          {t("Take the lesson")}
        </Button>
      )}
    >
      <GameChoice game={game} />
      {view.value && <view.value.HowToPlay />}
      {view.status === "failed" && (
        <p class="empty">{t("This page did not load. Check the connection.")}</p>
      )}
    </Panel>
  );
}
