import { render } from "preact";
import { setMusic, startAudio } from "../platform/audio/mod.ts";
import { loadEdition } from "../platform/edition.ts";
import { startBackButton } from "../platform/input/back_button.ts";
import { ignoreStrayDoubleClicks } from "../platform/input/double_click.ts";
import { startKeyboard } from "../platform/input/keyboard.ts";
import { showScreen } from "../platform/navigation.ts";
import { startOffline } from "../platform/offline/mod.ts";
import { applyPreferences } from "../platform/preferences.ts";
import { startStage } from "../stage/stage.ts";
import { token } from "../stage/tokens.ts";
import { Loading } from "../ui/loading.tsx";
import { NoPicture } from "../ui/problem.tsx";
import { App } from "./app.tsx";
import { arrive, watchLinks } from "./arrival.tsx";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

// Whatever needs the dictionary asks again, and reports a failure. The music waits its turn.
const startMusic = () => setMusic("piano");
loadEdition().then(startMusic, startMusic);

applyPreferences();
startKeyboard();
startBackButton();
ignoreStrayDoubleClicks();
// In another site's frame the keys go to that site, until this window has the focus.
addEventListener("pointerdown", () => document.hasFocus() || focus(), { capture: true });
startAudio();

showScreen(<Loading />);
element("app").replaceChildren();
render(<App />, element("app"));

if (startStage(element("stage"))) {
  // Tiles are painted once, so their font must be here first. Without it, the fallback will do.
  document.fonts.load(`700 1em ${token("font")}`).catch(() => {}).then(arrive).then(startOffline);
  watchLinks();
} else {
  showScreen(<NoPicture />);
}
