import type { VNode } from "preact";
import { wordValue } from "../../../rules/letters.ts";
import { isLevelPassed } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import { HelpPage, type HelpPageProps } from "../../play/help/help_page.tsx";
import { Lesson } from "../../play/help/lesson.tsx";
import { typingKeys } from "../../play/hud/typing.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { describe, playSound } from "./events.ts";
import { bestMiss } from "./hindsight.tsx";
import { RainHud } from "./hud.tsx";
import { RAIN_LESSON } from "./lesson.tsx";
import { createRainScene, type RainView } from "./scene.ts";
import { RunSummary } from "./scoreboard.tsx";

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
  Lesson: (props) => <Lesson view={RAIN_VIEW} plan={RAIN_LESSON} {...props} />,
  HowToPlay: () => (
    <RainHelp
      steps={[
        t("Letters fall towards the river. Type or tap them to spell a word."),
        t("Submit it to score the numbers on its tiles. A non-word loses its tiles."),
        t("Reach the target in 60 seconds to pass the level. There are ten."),
      ]}
      sumOf={wordValue}
    />
  ),
};

/** Rain's rules or a variant's, with the keys that they share. */
export function RainHelp({ children, ...rules }: Omit<HelpPageProps, "keys">): VNode {
  const more = [t("More letters, in Calm"), t("Space ##key")] as const;
  return (
    <HelpPage {...rules} keys={typingKeys(t("Take the lowest tile with that letter"), more)}>
      {children}
      <p class="hint">{t("In Calm there is no clock: the letters wait until you ask for more.")}</p>
    </HelpPage>
  );
}
