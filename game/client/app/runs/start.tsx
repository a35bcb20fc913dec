/** Works out which run a menu or a link asks for, and shows its screen. */
import * as v from "valibot";
import { localDate } from "../../../formats/api/calendar.ts";
import { dailySetup, isDailyGame } from "../../../formats/api/daily.ts";
import { parseReplay } from "../../../formats/replay.ts";
import { dailyId } from "../../../formats/saves/dailies.ts";
import type { Origin } from "../../../formats/saves/origin.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { currentRules, type GameId, gameIdOf } from "../../../rules/games.ts";
import { languageOf } from "../../../rules/language.ts";
import { createSetup, type Setup } from "../../../rules/session.ts";
import type { Settings } from "../../../rules/settings.ts";
import { drawSeed } from "../../features/boards/tickets.ts";
import { attemptAt, type Daily } from "../../features/daily/attempts.ts";
import { wordBook } from "../../features/word_book/store.ts";
import { loadGame, openRun, type RunPlan } from "../../games/open_run.ts";
import { GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { setAddress, showScreen } from "../../platform/navigation.ts";
import { newId } from "../../platform/new_id.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { toast } from "../../platform/toast.ts";
import { loadEditionFor, loadPlayableEdition } from "../../platform/words/edition.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { type Draw, originOf } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { messageOf } from "../../ui/error_text.ts";
import { whileLoading } from "../../ui/panels/loading.tsx";
import { RunScreen } from "./run_screen.tsx";

/** Starts a run from a menu, which unlike a link with a game in it teaches a newcomer first. */
export function begin(game: GameId, settings: Partial<Settings> = {}): Promise<void> {
  return isNewTo(game) ? teach(game, settings) : startRun(game, settings);
}

function isNewTo(game: GameId): boolean {
  return !preferences.value.taught.includes(game) &&
    !wordBook.value.runs.some((run) => run.game === game && run.score > 0);
}

/** Gives a game's lesson, if it has one, and then starts a run. */
export function teach(
  game: GameId,
  settings: Partial<Settings> = {},
  start = () => startRun(game, settings),
): Promise<void> {
  let isDone = false;
  function onDone(): void {
    // The lesson stays in sight, with its button and its timer, while the run loads.
    if (isDone) return;
    isDone = true;
    prefer({ taught: [...new Set([...preferences.value.taught, game])] });
    void start();
  }
  return whileLoading(async () => {
    const { Lesson } = await GAMES[game].loadView();
    if (!Lesson) return await start();
    const edition = await loadEditionFor(await playableSetup(game, settings));
    showScreen(<Lesson edition={edition} onDone={onDone} />);
  });
}

/** Starts a new run. Settings left out come from the preferences, or else are the defaults. */
export function startRun(game: GameId, settings: Partial<Settings>, draw?: Draw): Promise<void> {
  return whileLoading(() => deal(game, settings, draw));
}

/** Starts a run on exactly this setup, whatever the preferences. */
function startSetup(setup: Setup, origin: Origin, id = newId()): Promise<void> {
  return whileLoading(() => play({ id, setup, origin }));
}

/** A daily has one attempt that counts, so a newcomer is taught first, however they came to it. */
export function beginDaily(daily: Daily): Promise<void> {
  const { game, language } = daily;
  const needsLesson = isNewTo(game) && !records.latest(dailyId(daily));
  return needsLesson ? teach(game, { language }, () => startDaily(daily)) : startDaily(daily);
}

/** A challenge is often a newcomer's first sight of a game, so they are taught first too. */
export function beginChallenge(setup: Setup, origin: Origin): Promise<void> {
  const game = gameIdOf(setup.rules);
  const start = () => startSetup(setup, origin);
  return isNewTo(game) ? teach(game, { language: setup.settings.language }, start) : start();
}

/** Starts today's first attempt, or goes on with any day's. Any other run of a daily is practice. */
async function startDaily(daily: Daily): Promise<void> {
  const { game, date, language } = daily;
  const setup = dailySetup(game, date, preferences.value.family, language);
  const id = dailyId(daily);
  const isOpen = date === localDate(Date.now()) || records.latest(id)?.stage === "playing";
  if (isOpen && !attemptAt(daily)?.result) {
    return await startSetup(setup, { kind: "daily", date }, id);
  }
  toast(t("This is practice. Only your first attempt on the day counts."));
  await startSetup(setup, { kind: "practice", date });
}

/** Takes up a run where it was: paused, or at its closing screen. Says whether it could be read. */
export async function resumeRun(id: string): Promise<boolean> {
  const record = records.latest(id);
  if (!record) return false;
  const origin = originOf(record);
  if (origin.kind === "room") {
    // The room's own screen takes the run up.
    location.hash = `room=${origin.code}`;
    return true;
  }
  try {
    const { setup } = parseReplay(record.replay);
    await whileLoading(() => play({ id, setup, origin }));
    return true;
  } catch (error) {
    toast(t("Your last game could not be resumed. {cause}", { cause: messageOf(error) }));
    return false;
  }
}

async function deal(game: GameId, settings: Partial<Settings>, draw?: Draw): Promise<void> {
  const wanted = wantedSetup(game, settings);
  // A given seed means its letters, and so its language.
  const setup = draw ? wanted : await playableSetup(game, settings);
  // On a first visit the server's seeds arrive while the dictionary does.
  if (!draw) await loadGame(setup);
  const { seed, origin, edition = setup.edition } = draw ?? drawSeed();
  if (setup.settings.language !== wanted.settings.language) {
    toast(t("{wanted} is not on this device yet, so this game is in {kept}.", {
      wanted: languageOf(wanted.settings.language).name,
      kept: languageOf(setup.settings.language).name,
    }));
  }
  await play({ id: newId(), setup: { ...setup, seed, edition }, origin });
}

/** A new run's setup, but for its seed. */
function wantedSetup(game: GameId, settings: Partial<Settings>): Setup {
  const { difficulty, family } = preferences.value;
  const { language = wordLanguage.value } = settings;
  return createSetup(currentRules(game), 0, { difficulty, family, ...settings, language });
}

/** The same, in a language that the device has if the wanted one does not load. */
async function playableSetup(game: GameId, settings: Partial<Settings>): Promise<Setup> {
  const wanted = wantedSetup(game, settings);
  if (!wanted.rules.takesOwnWords) return wanted;
  const { language } = await loadPlayableEdition(wanted.settings.language);
  return createSetup(wanted.rules, 0, inLanguage(wanted, language.code));
}

/** The settings in another language, unless a list or a set hand ties them to their own. */
function inLanguage({ rules, settings }: Setup, language: string): Settings {
  const moved = { ...settings, language };
  return settings.ownWords.length === 0 && v.is(rules.settings, moved) ? moved : settings;
}

/** Opens a run and shows its screen, once there is room for its record. */
async function play(plan: RunPlan): Promise<void> {
  const { id, setup, origin } = plan;
  const oldest = !records.latest(id) && records.inTheWay();
  if (oldest) {
    const { WaitingRuns } = await import("./waiting_runs.tsx");
    const onStart = () => startSetup(setup, origin, id);
    return showScreen(<WaitingRuns inTheWay={oldest} onResume={resumeRun} onStart={onStart} />);
  }
  const { recorder, gameView } = await openRun(plan);
  setAddress(location.href, { run: id });
  showScreen(
    <RunScreen
      recorder={recorder}
      view={gameView}
      onRestart={(record) => restart(record, recorder.run.session.setup)}
      onDaily={beginDaily}
      onTakeBack={() => resumeRun(id)}
    />,
  );
}

function restart(record: RunRecord, setup: Setup): Promise<void> {
  const origin = originOf(record);
  const { preferredDifficulty, preferredLanguage = wordLanguage.value } = record;
  const game = gameIdOf(setup.rules);
  if ((origin.kind === "daily" || origin.kind === "practice") && isDailyGame(game)) {
    return startDaily({ game, date: origin.date, language: setup.settings.language });
  }
  if (origin.kind === "challenge") return startSetup(setup, origin);
  const { difficulty, family } = preferences.value;
  // A link's own difficulty and language hold until the player chooses another.
  const chosen = difficulty === preferredDifficulty ? {} : { difficulty };
  const language = wordLanguage.value;
  const settings = language === preferredLanguage ? setup.settings : inLanguage(setup, language);
  return startRun(game, { ...settings, ...chosen, family });
}
