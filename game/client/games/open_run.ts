/** The one way into a run, new or saved, from the title, a link or a room. */
import { parseReplay } from "../../formats/replay.ts";
import type { Origin } from "../../formats/saves/origin.ts";
import { gameIdOf } from "../../rules/games.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { Session, type Setup } from "../../rules/session.ts";
import { preferences } from "../platform/storage/preferences.ts";
import { loadEditionFor } from "../platform/words/edition.ts";
import { wordLanguage } from "../platform/words/word_language.ts";
import type { GameView } from "../play/game_view.ts";
import { Recorder, summarise } from "../play/records/recorder.ts";
import { records } from "../play/records/records.ts";
import { ghostFor, replayAsync } from "../play/replays/replaying.ts";
import { Run } from "../play/run.ts";
import { GAMES } from "./table.ts";

export interface RunPlan {
  readonly id: string;
  readonly setup: Setup;
  readonly origin: Origin;
  /** The run so far, if it was begun on another device. A record of its own comes first. */
  readonly replay?: string;
  /** Defaults to the name in the preferences. */
  readonly name?: string;
  /** For a race: the ticks since it began. Such a run is not paused when it is taken up. */
  readonly sharedClock?: () => number;
}

export interface OpenedRun {
  /** It is recording already. Show it with `useRecording`, or else stop it. */
  readonly recorder: Recorder;
  readonly gameView: GameView;
}

/** Fetches all that a run on `setup` needs. */
export function loadGame(setup: Setup): Promise<[Edition, GameView]> {
  return Promise.all([loadEditionFor(setup), GAMES[gameIdOf(setup.rules)].loadView()]);
}

/** Starts the run or, if its id has a record, takes that up where it was, paused. */
export async function openRun(plan: RunPlan): Promise<OpenedRun> {
  const { id, origin, sharedClock } = plan;
  const saved = records.latest(id);
  const replay = saved?.replay ?? plan.replay;
  const recording = replay === undefined ? undefined : parseReplay(replay);
  const setup = recording?.setup ?? plan.setup;
  const [edition, gameView] = await loadGame(setup);
  const session = recording
    ? await replayAsync(recording, edition, gameView)
    : new Session(setup, edition);
  const ghost = await ghostFor(origin, edition);
  // Another tab may have played on while this one was loading.
  if (records.latest(id)?.replay !== saved?.replay) return await openRun(plan);

  const game = GAMES[gameIdOf(setup.rules)];
  const { name, difficulty } = preferences.value;
  const preferred = { preferredDifficulty: difficulty, preferredLanguage: wordLanguage.value };
  records.start({ id, origin, name: plan.name ?? name, ...preferred }, summarise(session, game));
  const run = new Run(session, { ghost, sharedClock });
  run.paused.value = saved?.stage === "playing" && !sharedClock && session.pace !== "over";
  return { recorder: new Recorder(records, id, run, game), gameView };
}
