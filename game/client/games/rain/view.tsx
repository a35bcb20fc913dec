import { currentRules } from "../../../rules/games.ts";
import { isLevelPassed } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import { Toggle } from "../../ui/controls/fields.tsx";
import { RainHowToPlay } from "./how_to_play.tsx";
import { RainHud } from "./hud.tsx";
import { createRainScene, type RainView } from "./scene.ts";
import { RunSummary } from "./scoreboard.tsx";
import { playSound } from "./sounds.ts";
import { bestMiss } from "./study.ts";
import { Tutorial } from "./tutorial.tsx";
import { describe } from "./wording.ts";

export const RAIN_VIEW: RainView = {
  music: "piano",
  createScene: createRainScene,
  Hud: RainHud,
  playSound,
  describe,

  closingTitle: ({ state }) => isLevelPassed(state) ? t("Victory!") : t("Game Over"),
  ClosingDetails: RunSummary,
  gotAway: bestMiss,

  difficulties: () => ({
    easy: t("A slow fall of familiar words. Helpful tiles glow, and mistakes can be mended."),
    normal: t("Five seconds from cloud to river, and targets from 10 to 80."),
    hard: t("Words of four letters or more, high targets, and a fall that quickens."),
  }),
  SettingsFields: ({ settings, change }) => (
    <Toggle
      label={t("Calm")}
      hint={t("No clock. The letters wait until you ask for more.")}
      value={settings.calm}
      onChange={(calm) => change({ calm })}
    />
  ),
  settingsFromLink: (parameters) => ({
    calm: !["0", "false", null].includes(parameters.get("calm")),
  }),
  Lesson: (props) => (
    <Tutorial
      view={RAIN_VIEW}
      rules={currentRules("rain")}
      word={props.edition.language.firstWord}
      praise={t("Well done! Now make words before the letters sink.")}
      {...props}
    />
  ),
  HowToPlay: RainHowToPlay,
};
