import { isLevelPassed, type Rain } from "../../../rules/rain/state.ts";
import type { GameView } from "../../play/game_view.ts";
import { Toggle } from "../../ui/fields.tsx";
import { RainHowToPlay } from "./how_to_play.tsx";
import { RainHud } from "./hud.tsx";
import { createRainScene } from "./scene.ts";
import { RunSummary } from "./scoreboard.tsx";
import { playSound } from "./sounds.ts";
import { Tutorial } from "./tutorial.tsx";
import { describe } from "./wording.ts";

export const RAIN_VIEW: GameView<Rain> = {
  music: "piano",
  createScene: createRainScene,
  Hud: RainHud,
  playSound,
  describe,

  closingTitle: ({ state }) => isLevelPassed(state) ? "Victory!" : "Game Over",
  ClosingDetails: RunSummary,

  difficulties: () => ({
    easy: "A slow fall of familiar words. Helpful tiles glow, and mistakes can be mended.",
    normal: "Five seconds from cloud to river, and targets from 10 to 80.",
    hard: "Words of four letters or more, high targets, and a fall that quickens.",
  }),
  SettingsFields: ({ settings, change }) => (
    <Toggle
      label="Calm"
      hint="No clock. The letters wait until you ask for more."
      value={settings.calm}
      onChange={(calm) => change({ calm })}
    />
  ),
  settingsFromLink: (parameters) => ({
    calm: !["0", "false", null].includes(parameters.get("calm")),
  }),
  Lesson: (props) => <Tutorial view={RAIN_VIEW} {...props} />,
  HowToPlay: RainHowToPlay,
};
