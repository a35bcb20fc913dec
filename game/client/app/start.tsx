import { type DailyGame, dailySetup, isDailyGame } from "../../formats/api/daily.ts";
import { parseReplay } from "../../formats/replay.ts";
import type { UnfinishedRun } from "../../formats/saves/unfinished_run.ts";
import { currentRules, type GameId, gameIdOf } from "../../rules/games.ts";
import { replay } from "../../rules/playback.ts";
import { createSetup, editionOf, Session, type Setup } from "../../rules/session.ts";
import type { Settings } from "../../rules/settings.ts";
import { attemptAt, endAttempt, KeptAttempt } from "../features/daily/attempts.ts";
import { GAMES } from "../games/table.ts";
import { loadEdition } from "../platform/edition.ts";
import { hasServer } from "../platform/http.ts";
import { showScreen } from "../platform/navigation.ts";
import { preferences } from "../platform/preferences.ts";
import { unfinishedRun } from "../play/autosave.ts";
import { ghostFor } from "../play/ghost.ts";
import { dailyDateOf, dailyOrigin, type Draw, drawSeed, type Origin } from "../play/origin.ts";
import { Run } from "../play/run.ts";
import { whileLoading } from "../ui/loading.tsx";
import { toast } from "../ui/toasts.tsx";
import { messageOf } from "../ui/wording.ts";
import { PlayScreen } from "./play_screen.tsx";

/** Starts a new run. Settings left out come from the preferences, or else are the defaults. */
export function startRun(
  game: GameId,
  settings: Partial<Settings> = {},
  draw?: Draw,
): Promise<void> {
  const { difficulty, family } = preferences.value;
  return whileLoading(async () => {
    // On a first visit the server's seeds arrive while the dictionary does.
    await loadEdition();
    const { seed, origin } = draw ?? drawSeed();
    const setup = createSetup(currentRules(game), seed, { difficulty, family, ...settings });
    await dealAndShow(setup, origin);
  });
}

/** Starts a daily, or takes up its first attempt if that was left unfinished. */
export function startDaily(game: DailyGame, date: string): Promise<void> {
  const attempt = attemptAt(game, date);
  const origin = dailyOrigin(date);
  if (attempt?.replay && !attempt.result) return resumeRun({ replay: attempt.replay, origin });
  if (attempt?.result) toast("This is practice. Only your first attempt at a daily counts.");
  return startSetup(dailySetup(game, date, preferences.value.family), origin);
}

/** Starts a run on exactly this setup, whatever the preferences. */
export function startSetup(setup: Setup, origin: Origin): Promise<void> {
  return whileLoading(() => dealAndShow(setup, origin));
}

async function dealAndShow(setup: Setup, origin: Origin): Promise<void> {
  const view = GAMES[gameIdOf(setup.rules)].loadView();
  const [edition] = await Promise.all([loadEdition(editionOf(setup)), view]);
  const session = new Session(setup, edition);
  if (hasServer && origin.kind === "device" && session.outcome.rankable) {
    toast("The server cannot be reached, so this run is unranked.");
  }
  await showRun(new Run(session, { ghost: ghostFor(origin, edition) }), origin);
}

/** Takes up the run that was left unfinished. Says whether there was one that could be. */
export async function resumeUnfinished(): Promise<boolean> {
  if (!unfinishedRun.value) return false;
  try {
    await resumeRun(unfinishedRun.value);
    return true;
  } catch (error) {
    toast(`Your last game could not be resumed. ${messageOf(error)}.`);
    return false;
  }
}

/** Takes up a saved run where it was, paused. Throws if the save cannot be read. */
function resumeRun({ replay: text, origin }: UnfinishedRun): Promise<void> {
  const recording = parseReplay(text);
  return whileLoading(async () => {
    const edition = await loadEdition(editionOf(recording.setup));
    const run = new Run(replay(recording, edition), { ghost: ghostFor(origin, edition) });
    run.paused.value = run.session.pace !== "over";
    await showRun(run, origin);
  });
}

async function showRun(run: Run, origin: Origin): Promise<void> {
  const game = gameIdOf(run.session.setup.rules);
  const view = await GAMES[game].loadView();
  const date = dailyDateOf(origin);
  function onRestart(): Promise<void> {
    if (run.ghost) return startSetup(run.session.setup, origin);
    if (!date || !isDailyGame(game)) {
      return startRun(game, { ...run.settings, family: preferences.value.family });
    }
    endAttempt(date, run.session);
    return startDaily(game, date);
  }
  showScreen(
    <>
      {date && <KeptAttempt date={date} session={run.session} />}
      <PlayScreen {...{ game, view, run, origin, onRestart }} />
    </>,
  );
}
