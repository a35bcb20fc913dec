import type { VNode } from "preact";
import { languageOf } from "../../../rules/language.ts";
import type { Listen } from "../../../rules/listen/state.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { allowRemoteVoices, RATES, remoteVoiceText } from "../../platform/speech.ts";
import type { RunProps } from "../../play/game_view.ts";
import { blankOut } from "../../play/list_words/blank_out.ts";
import { useClue } from "../../play/list_words/entry_text.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { Silence, Voice } from "./use_voice.ts";

interface PromptProps extends RunProps<Listen> {
  readonly entry: Entry;
  readonly voice: Voice;
}

/** What asks for the word: the voice's buttons or the reason for none, and its sentence and clue. */
export function Prompt({ run, entry, voice }: PromptProps): VNode {
  const { state: { phase }, settings: { language } } = run;
  const clue = useClue(entry, language);
  const { text, sentence } = entry;
  if (run.isLive && voice.needsLeave && phase === "spelling") return <Leave voice={voice} />;
  return (
    <div class="listen-prompt">
      {run.isLive && !voice.silence && phase === "spelling" && <Speaker voice={voice} />}
      <div class="listen-card" role="status">
        <Heading run={run} voice={voice} />
        {sentence && (
          <p class="listen-sentence" lang={language} translate={false}>
            {phase === "spelling" ? blankOut(sentence, text) : sentence}
          </p>
        )}
        {clue && phase !== "wrong" && <p class="hint" lang={language} translate={false}>{clue}</p>}
      </div>
      {run.isLive && voice.silence && phase === "looking" && (
        <p class="listen-why">
          {silenceText(voice.silence, language)} {voice.silence !== "no-voice" && (
            <button
              type="button"
              class="link"
              onClick={() => voice.setSilent(false)}
            >
              {t("Listen to the next ones")}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

function Leave({ voice }: Pick<PromptProps, "voice">): VNode {
  return (
    <div class="listen-prompt">
      <div class="listen-card" role="status">
        <h1>{t("Use an online voice?")}</h1>
        <p class="hint">{remoteVoiceText()}</p>
      </div>
      <div class="row">
        <Button inPlay onClick={allowRemoteVoices}>{t("Use it")}</Button>
        <Button inPlay onClick={() => voice.setSilent(true)}>{t("Show the words")}</Button>
      </div>
    </div>
  );
}

function Speaker({ voice }: Pick<PromptProps, "voice">): VNode {
  return (
    <div class="listen-speaker">
      <Button inPlay onClick={() => voice.say(RATES.slow)}>{t("Slowly")}</Button>
      <Button
        inPlay
        class={`listen-hear ${voice.status}`}
        icon="sound"
        label={t("Hear the word")}
        onClick={() => voice.say()}
      />
      <Button inPlay onClick={() => voice.setSilent(true)}>{t("I can’t hear it")}</Button>
    </div>
  );
}

function Heading({ run, voice }: Omit<PromptProps, "entry">): VNode {
  const { phase, turn, words } = run.state;
  if (phase === "looking") return <h1>{t("Look at the word, then cover it")}</h1>;
  if (phase === "wrong") return <h1>{t("Not yet. Look closely: it will come back.")}</h1>;
  if (phase !== "spelling") {
    const praise = [t("Yes!"), t("Well done!"), t("That’s it!"), t("Brilliant!")];
    return (
      <h1 class="praise">
        {turn.isRetry ? t("Now you have it!") : praise[words.length % praise.length]}
      </h1>
    );
  }
  if (voice.status === "blocked" && !voice.silence) {
    return <h1>{t("Press the gold button to hear the word")}</h1>;
  }
  if (turn.isRetry) return <h1>{t("Here is that word again")}</h1>;
  return <h1>{turn.looked ? t("Now spell it") : t("Spell the word you hear")}</h1>;
}

function silenceText(silence: Silence, language: string): string {
  if (silence === "chosen") return t("Each word is shown instead of said.");
  if (silence === "failed") {
    return t("This device’s voice did not work, so each word is shown instead.");
  }
  return t("This device has no voice for {language}, so each word is shown instead.", {
    language: languageOf(language).name,
  });
}
