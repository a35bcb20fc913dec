import { parseReplay } from "../../formats/replay.ts";
import { gameIdOf } from "../../rules/games.ts";
import { replay } from "../../rules/playback.ts";
import { loadEdition } from "../edition.ts";
import { GAMES } from "../games.ts";
import { currentScreen } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { openAside } from "./aside.tsx";
import { Reel } from "./reel.ts";
import { saveReplay } from "./run_actions.tsx";
import { Viewer } from "./viewer.tsx";

/** Throws if the text is not a run that the rules allow. */
export async function openReplay(text: string): Promise<void> {
  const askedFrom = currentScreen.value;
  const recording = parseReplay(text);
  const game = GAMES[gameIdOf(recording.setup.rules)];
  const [edition, view] = await Promise.all([
    loadEdition(recording.setup.edition),
    game.loadView(),
  ]);
  // The player has moved on, or a second click has opened the replay already.
  if (currentScreen.value !== askedFrom) return;
  // An illegal run is refused now, rather than halfway through the show.
  const ended = replay(recording, edition);
  const reel = new Reel(recording, edition);
  openAside((close) => (
    <Viewer
      title={`Replay of ${game.name}`}
      reel={reel}
      view={view}
      onClose={close}
      actions={<Button icon="save" label="Save replay" onClick={() => saveReplay(ended)} />}
    />
  ));
}
