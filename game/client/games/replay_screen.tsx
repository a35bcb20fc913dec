import { parseReplay } from "../../formats/replay.ts";
import { gameIdOf } from "../../rules/games.ts";
import { t } from "../platform/messages.ts";
import { currentScreen, goBack, openScreen } from "../platform/navigation.ts";
import { Reel } from "../play/replays/reel.ts";
import { replayAsync, saveReplay } from "../play/replays/replaying.ts";
import { Viewer } from "../play/replays/viewer.tsx";
import { Button } from "../ui/controls/button.tsx";
import { loadGame } from "./open_run.ts";
import { GAMES } from "./table.ts";

/** Throws if the text is not a run that the rules allow. */
export async function openReplay(text: string): Promise<void> {
  const askedFrom = currentScreen.value;
  const recording = parseReplay(text);
  const game = GAMES[gameIdOf(recording.setup.rules)];
  const [edition, view] = await loadGame(recording.setup);
  // An illegal run is refused now, rather than halfway through the show.
  const ended = await replayAsync(recording, edition, view);
  // The player has moved on, or a second click has opened the replay already.
  if (currentScreen.value !== askedFrom) return;
  const reel = new Reel(recording, edition);
  openScreen(
    (
      <Viewer
        title={t("Replay of {game}", { game: game.name() })}
        reel={reel}
        view={view}
        onClose={goBack}
        actions={<Button icon="save" label={t("Save replay")} onClick={() => saveReplay(ended)} />}
      />
    ),
  );
}
