import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GAMES } from "../../games/table.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { hasSilentMode, playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { prefer, preferences, reducedMotion } from "../../platform/storage/preferences.ts";
import { toast } from "../../platform/toast.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { DifficultyField } from "../../ui/controls/difficulty_field.tsx";
import { Slider, Toggle } from "../../ui/controls/fields.tsx";
import { LanguageField } from "../../ui/controls/language_field.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { silentModeText } from "../mute_button.tsx";

function setFullscreen(wanted: boolean): void {
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => toast(t("The browser would not change to or from fullscreen.")));
}

type Display = "highContrast" | "largeText" | "lowerCase";

function Switch({ name, label }: { name: Display; label: string }): VNode {
  const value = preferences.value[name];
  return <Toggle label={label} value={value} onChange={(isOn) => prefer({ [name]: isOn })} />;
}

interface OptionsProps {
  /** Opened from the pause menu, where the rules of the run cannot change. */
  readonly inPlay?: boolean;
}

export function Options({ inPlay }: OptionsProps): VNode {
  const isFullscreen = useSignal(Boolean(document.fullscreenElement));
  useLayoutEffect(() => {
    const follow = () => isFullscreen.value = Boolean(document.fullscreenElement);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const { difficulty, family, music, effects } = preferences.value;
  return (
    <Panel title={t("Options")} look="paper" class="wide" onBack={goBack}>
      <div class="columns">
        <div class="stack">
          <h2>{t("Game")}</h2>
          <DifficultyField
            value={difficulty}
            hint={inPlay && t("Difficulty, language and family mode apply from your next game.")}
            onChange={(difficulty) => prefer({ difficulty })}
          />
          <LanguageField value={wordLanguage.value} onChange={(language) => prefer({ language })} />
          <Toggle
            label={t("Family mode")}
            hint={t("Rude words do not score, and no stranger’s name is shown.")}
            value={family}
            onChange={(family) => prefer({ family })}
          />
          <h2>{t("Sound")}</h2>
          <Slider label={t("Music")} value={music} onChange={(music) => prefer({ music })} />
          <Slider
            label={t("Effects")}
            value={effects}
            onChange={(effects) => {
              prefer({ effects });
              playEffect(EFFECTS.take);
            }}
          />
          {hasSilentMode() && <p class="hint">{silentModeText()}</p>}
        </div>
        <div class="stack">
          <h2>{t("Display")}</h2>
          {document.fullscreenEnabled && (
            <Toggle label={t("Fullscreen")} value={isFullscreen.value} onChange={setFullscreen} />
          )}
          <Toggle
            label={t("Reduced motion")}
            value={reducedMotion.value}
            onChange={(reducedMotion) => prefer({ reducedMotion })}
          />
          <Switch name="highContrast" label={t("High contrast")} />
          <Switch name="largeText" label={t("Larger text")} />
          <Switch name="lowerCase" label={t("Lower-case tiles")} />
          {Object.entries(GAMES).map(([id, game]) => game.Options && <game.Options key={id} />)}
        </div>
      </div>
    </Panel>
  );
}
