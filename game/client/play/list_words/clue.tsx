import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { entryFor } from "../../../rules/list_settings.ts";
import { t } from "../../platform/messages.ts";
import { speak, stopSpeaking, useHasVoice } from "../../platform/speech.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import type { RunProps } from "../game_view.ts";
import { blankOut } from "./blank_out.ts";
import { toSpeech, useClue } from "./entry_text.ts";

/** Points to a word of the player's list without showing how it is spelled, and can say it. */
export function Clue({ run, word }: RunProps & { readonly word: string }): VNode {
  const { language } = run.settings;
  const entry = useMemo(() => entryFor(run.settings, word), [word]);
  const ownClue = useClue(entry, language).value;
  const clue = blankOut(entry.clue ?? entry.sentence ?? ownClue ?? "", entry.text);
  const canSpeak = useHasVoice(language) && run.isLive && !run.paused.value;
  const say = () => void speak(toSpeech(entry, ownClue), language);
  useEffect(() => {
    if (canSpeak && preferences.value.speaksWords) say();
    return stopSpeaking;
  }, [word, canSpeak]);
  return (
    <span class="clue">
      {canSpeak
        ? <Button inPlay icon="sound" label={t("Hear the word")} onClick={say} />
        : <Icon name="bulb" />}
      <span>
        <b>
          {t("{first}…, {count, plural, one {# letter} other {# letters}}", {
            first: word.charAt(0).toUpperCase(),
            count: word.length,
          })}
        </b>
        {clue && <span lang={language} translate={false}>: {clue}</span>}
      </span>
    </span>
  );
}
