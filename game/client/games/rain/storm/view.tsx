import { hasFlooded } from "../../../../rules/rain/flood.ts";
import { t } from "../../../platform/messages.ts";
import type { RainView } from "../scene.ts";
import { RAIN_VIEW } from "../view.tsx";
import { StormHowToPlay } from "./how_to_play.tsx";
import { StormHud, StormSummary } from "./hud.tsx";
import { StormLesson } from "./lesson.tsx";
import { createStormScene } from "./scene.ts";
import { playSound } from "./sounds.ts";
import { describe } from "./wording.ts";

export const STORM_VIEW: RainView = {
  ...RAIN_VIEW,
  createScene: createStormScene,
  Hud: StormHud,
  playSound,
  describe,

  closingTitle: ({ state }) => hasFlooded(state) ? t("Swept away") : t("You rode out the storm"),
  ClosingDetails: StormSummary,

  difficulties: () => ({
    easy: t("A slow river and familiar words. Helpful tiles glow, and mistakes can be mended."),
    normal: t("The river rises faster and faster. Only long words keep it down."),
    hard: t("A quick fall, a quick river, and a boost that soon fades."),
  }),
  Lesson: (props) => <StormLesson view={STORM_VIEW} {...props} />,
  HowToPlay: StormHowToPlay,
};
