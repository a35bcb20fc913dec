import type { VNode } from "preact";
import { currentRules } from "../../../../rules/games.ts";
import { BLANK } from "../../../../rules/rain/drops.ts";
import { FLOOD_LINE, hasFlooded } from "../../../../rules/rain/flood.ts";
import type { Rain } from "../../../../rules/rain/state.ts";
import type { Rules } from "../../../../rules/rules.ts";
import { t } from "../../../platform/messages.ts";
import { Lesson, type LessonPlan } from "../../../play/help/lesson.tsx";
import { useBackdrop } from "../../../stage/backdrop.ts";
import { RainField } from "../hud.tsx";
import { catchingAdvice, oneWordSetup } from "../lesson.tsx";
import type { RainView } from "../scene.ts";
import { RAIN_VIEW, RainHelp } from "../view.tsx";
import { describe, playSound } from "./events.ts";
import { STORM_LIGHT, StormHud, StormSummary } from "./hud.tsx";
import { createStormScene } from "./scene.ts";
import { SPECIALS } from "./special_tiles.ts";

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
  Lesson: (props) => <Lesson view={STORM_VIEW} plan={LESSON} {...props} />,
  HowToPlay,
};

/** One long word, against a river that is already high. */
const LESSON: LessonPlan<Rain> = {
  setup: (language) =>
    oneWordSetup(withHighWater(currentRules("storm")), language.longWord, language),
  advice(run) {
    const step = catchingAdvice(run, run.language.longWord);
    const isFirst = step && run.state.word.length === 0;
    return isFirst ? `${t("The river must not reach the dashed line.")} ${step}` : step;
  },
  praise: () => t("Down it goes! The longer the word, the further it falls."),
  Field({ run, advice }) {
    useBackdrop(STORM_LIGHT);
    return <RainField run={run} isLesson>{advice}</RainField>;
  },
};

function withHighWater(rules: Rules<Rain>): Rules<Rain> {
  return {
    ...rules,
    start(context) {
      const { flood, ...state } = rules.start(context);
      return { ...state, flood: flood && { ...flood, water: 0.55 * FLOOD_LINE } };
    },
  };
}

function HowToPlay(): VNode {
  const specials = [
    ["gold", t("Gold doubles its word.")],
    ["ice", t("Ice holds the river still for a while.")],
    ["blank", t("A blank is any letter: type one that is not in the sky, or tap it.")],
  ] as const;
  return (
    <RainHelp
      steps={[
        t("The river rises, and the run ends when it reaches the line. Words of three letters or more push it down, long ones much further."),
        t("A word scores the numbers on its tiles times its length, and counts once."),
        t("Each word of five letters or more raises your boost, up to ×4. A refusal or a long silence ends it."),
      ]}
    >
      <ul class="storm-specials">
        {specials.map(([kind, text]) => (
          <li key={kind}>
            <svg viewBox="-18 -18 36 36" aria-hidden="true">
              <path d={SPECIALS[kind].outline} fill={SPECIALS[kind].colour} />
              {kind === "blank"
                ? <text y="6">{BLANK}</text>
                : <rect x="-9" y="-9" width="18" height="18" rx="3" fill="var(--ivory)" />}
            </svg>
            {text}
          </li>
        ))}
      </ul>
    </RainHelp>
  );
}
