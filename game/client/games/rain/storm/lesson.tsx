import type { VNode } from "preact";
import { currentRules } from "../../../../rules/games.ts";
import { FLOOD_LINE } from "../../../../rules/rain/flood.ts";
import type { Rain } from "../../../../rules/rain/state.ts";
import type { Rules } from "../../../../rules/rules.ts";
import { t } from "../../../platform/messages.ts";
import type { LessonProps } from "../../../play/game_view.ts";
import { useBackdrop } from "../../../stage/backdrop.ts";
import { Tutorial, type TutorialProps } from "../tutorial.tsx";
import { STORM_LIGHT } from "./light.ts";

/** One long word, against a river that is already high. */
export function StormLesson(props: LessonProps & Pick<TutorialProps, "view">): VNode {
  useBackdrop(STORM_LIGHT);
  return (
    <Tutorial
      {...props}
      rules={withHighWater(currentRules("storm"))}
      word={props.edition.language.longWord}
      opening={t("The river must not reach the dashed line.")}
      praise={t("Down it goes! The longer the word, the further it falls.")}
    />
  );
}

function withHighWater(rules: Rules<Rain>): Rules<Rain> {
  return {
    ...rules,
    start(context) {
      const { flood, ...state } = rules.start(context);
      return { ...state, flood: flood && { ...flood, water: 0.55 * FLOOD_LINE } };
    },
  };
}
