import { render } from "preact";
import { startBoards } from "../features/boards/sending.ts";
import { recordDailies } from "../features/daily/attempts.ts";
import { catchUpDuels } from "../features/duel/open.ts";
import { recordListMisses } from "../features/lists/start.ts";
import { catchUpRooms } from "../features/rooms/open.ts";
import { recordWordBook } from "../features/word_book/store.ts";
import { setMusic, startAudio } from "../platform/audio/mod.ts";
import { startBackButton } from "../platform/input/back_button.ts";
import { loadKeyNames } from "../platform/input/key_names.ts";
import { startKeyboard } from "../platform/input/keyboard.ts";
import { clickDuringOtherTouches, ignoreStrayDoubleClicks } from "../platform/input/presses.ts";
import { showScreen } from "../platform/navigation.ts";
import { startOffline } from "../platform/offline/mod.ts";
import { surviveTranslation } from "../platform/translation/page_translation.ts";
import { loadEdition } from "../platform/words/edition.ts";
import { settleWordLanguage } from "../platform/words/word_language.ts";
import { records } from "../play/records/records.ts";
import { startStage } from "../stage/stage.ts";
import { token } from "../stage/tokens.ts";
import { NoPicture } from "../ui/panels/problem.tsx";
import { App, catchCrashes } from "./app.tsx";
import { applyPreferences, fetchChosenWords, followLanguage } from "./startup/apply_preferences.ts";
import { arrive, FirstScreen, watchLinks } from "./startup/arrival.tsx";
import { editionOfVisit } from "./startup/links.ts";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

// First, since too_old.ts takes it away to stop the game from starting.
const app = element("app");

settleWordLanguage();
catchCrashes();
applyPreferences();
const messages = followLanguage();
// The title needs no dictionary, so that waits for the messages, and the music for it. Whatever
// needs the words asks again, and reports a failure.
const edition = editionOfVisit();
const words = messages.then(() => loadEdition(edition)).catch(() => {});
void words.then(() => setMusic("piano"));
fetchChosenWords();
startKeyboard();
loadKeyNames();
startBackButton();
ignoreStrayDoubleClicks();
clickDuringOtherTouches();
// In another site's frame the keys go to that site, until this window has the focus.
addEventListener("pointerdown", () => document.hasFocus() || focus(), { capture: true });
startAudio();

recordWordBook(records);
recordDailies(records);
recordListMisses(records);
startBoards();
// If their code does not load, what is owed stays saved for the next visit.
void Promise.allSettled([catchUpDuels(), catchUpRooms()]);

showScreen(<FirstScreen />);
app.replaceChildren();
surviveTranslation(app);
render(<App />, app);

const menus = document.getElementsByClassName("screen");
if (startStage(element("stage"), () => menus.length > 0)) {
  // Tiles are painted once, so their font must be here first. Without it, the fallback will do.
  const font = document.fonts.load(`700 1em ${token("font")}`);
  const arrival = Promise.allSettled([font, messages]).then(arrive);
  // Any sooner, the worker would fetch the dictionary a second time.
  Promise.all([arrival, words]).then(() => startOffline(edition.language));
  watchLinks();
} else {
  showScreen(<NoPicture />);
}
