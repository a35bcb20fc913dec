import { parseReplay } from "../../formats/replay.ts";
import type { UnfinishedRun } from "../../formats/saves/unfinished_run.ts";
import { currentRules, type GameId, gameIdOf } from "../../rules/games.ts";
import { replay } from "../../rules/playback.ts";
import { createSetup, Session, type Setup } from "../../rules/session.ts";
import type { Settings } from "../../rules/settings.ts";
import { loadEdition } from "../edition.ts";
import { GAMES } from "../games.ts";
import { showScreen } from "../navigation.ts";
import { preferences } from "../preferences.ts";
import { ghostFor } from "../replays/ghost.ts";
import { whileLoading } from "../screens/loading.tsx";
import { type Draw, drawSeed, type Origin } from "./origin.ts";
import { PlayScreen } from "./play_screen.tsx";
import { Run } from "./run.ts";

/** Starts a new run. Settings left out come from the preferences, or else are the defaults. */
export function startRun(
  game: GameId,
  settings: Partial<Settings> = {},
  { seed, origin }: Draw = drawSeed(),
): Promise<void> {
  const { difficulty, family } = preferences.value;
  const setup = createSetup(currentRules(game), seed, { difficulty, family, ...settings });
  return startSetup(setup, origin);
}

/** Starts a run on exactly this setup, whatever the preferences. */
export function startSetup(setup: Setup, origin: Origin): Promise<void> {
  return whileLoading(async () => {
    const view = GAMES[gameIdOf(setup.rules)].loadView();
    const [edition] = await Promise.all([loadEdition(setup.edition), view]);
    const ghost = ghostFor(origin, edition);
    await showRun(new Run(new Session(setup, edition), { ghost }), origin);
  });
}

/** Takes up a saved run where it was, paused. Throws if the save cannot be read. */
export function resumeRun({ replay: text, origin }: UnfinishedRun): Promise<void> {
  const recording = parseReplay(text);
  return whileLoading(async () => {
    const edition = await loadEdition(recording.setup.edition);
    const run = new Run(replay(recording, edition), { ghost: ghostFor(origin, edition) });
    run.paused.value = run.session.pace !== "over";
    await showRun(run, origin);
  });
}

async function showRun(run: Run, origin: Origin): Promise<void> {
  const { setup } = run.session;
  const game = gameIdOf(setup.rules);
  const view = await GAMES[game].loadView();
  const onRestart = () => restart(setup);
  showScreen(<PlayScreen {...{ game, view, run, origin, onRestart }} />);
}

function restart({ rules, settings }: Setup): Promise<void> {
  return startRun(gameIdOf(rules), { ...settings, family: preferences.value.family });
}
