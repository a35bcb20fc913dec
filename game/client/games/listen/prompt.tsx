/** What asks for the word: the voice, or the reason for none, and the word's sentence and clue. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { listLanguage } from "../../../rules/list_settings.ts";
import type { Listen } from "../../../rules/listen/state.ts";
import type { Entry } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen, useIsShown } from "../../platform/navigation.ts";
import {
  allowRemoteVoices,
  needsRemoteVoice,
  remoteVoiceText,
  stopSpeaking,
} from "../../platform/speech.ts";
import type { RunProps } from "../../play/game_view.ts";
import { ListWays } from "../../play/list_words/activities.ts";
import type { Run } from "../../play/run.ts";
import { noVoiceText, ReadingFields } from "../../play/spelling/comfort.tsx";
import { type Speaker, useSpeaker } from "../../play/spelling/speaker.ts";
import { Meaning } from "../../play/spelling/word_card.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Panel } from "../../ui/panels/panel.tsx";

export interface Voice extends Speaker {
  readonly entry: Entry;
  /** Why the device is not saying the words. */
  readonly silence: "dictated" | "no-voice" | "failed" | "declined" | undefined;
  /** Nothing is said or shown until the player has answered whether a remote voice may be used. */
  readonly needsLeave: boolean;
  /** Whether a test has nobody to say its words. */
  readonly isStuck: boolean;
  /** Says the word again, if the device may. */
  repeat(): void;
  decline(): void;
}

/** Says each word as it is asked. Outside a test, a word that nobody will say is shown instead. */
export function useVoice(run: Run<Listen>): Voice {
  const { state: { entries, turn, turns, phase }, settings: { activity, dictated } } = run;
  const language = listLanguage(run.settings);
  const entry = entries[turn.entry] ?? { text: turn.word };
  const speaker = useSpeaker(entry, language);
  const isDeclined = useSignal(false);
  const isRemote = needsRemoteVoice(language);

  function whySilent(): Voice["silence"] {
    if (dictated) return "dictated";
    if (isRemote) return isDeclined.value ? "declined" : undefined;
    if (speaker.isReady === false) return "no-voice";
    return speaker.status === "failed" ? "failed" : undefined;
  }
  const silence = whySilent();
  function repeat(): void {
    if (!dictated) speaker.say(activity === "learn" && phase === "looking" ? "lesson" : "prompt");
  }

  const isAsking = useIsShown() && run.isLive && !run.paused.value &&
    (phase === "spelling" || phase === "looking");
  useLayoutEffect(() => {
    if (isAsking && speaker.isReady && !silence) repeat();
    return stopSpeaking;
  }, [turns, isAsking, speaker.isReady]);
  // A teacher dictates each word once, and not when it comes back.
  const isUnsaid = silence !== undefined && (!dictated || turn.isRetry);
  useLayoutEffect(() => {
    if (isAsking && isUnsaid && !turn.looked) run.act("look");
  }, [turns, isAsking, isUnsaid]);

  return {
    ...speaker,
    entry,
    silence,
    needsLeave: run.isLive && isRemote && !silence,
    isStuck: run.isLive && activity === "test" && isUnsaid,
    repeat,
    decline: () => isDeclined.value = true,
  };
}

interface PromptProps extends RunProps<Listen> {
  readonly voice: Voice;
}

export function Prompt({ run, voice }: PromptProps): VNode {
  const { state: { phase, queue, entries }, settings: { activity } } = run;
  const language = listLanguage(run.settings);
  const isAsking = phase === "spelling" || phase === "looking";
  const unasked = activity === "learn"
    ? []
    : queue.flatMap(({ entry, isRetry }) => isRetry ? [] : entries[entry] ?? []);
  const silence = silenceText(voice, language);
  return (
    <div class="listen-prompt">
      {run.isLive && !voice.silence && isAsking && <Buttons run={run} voice={voice} />}
      <div class="listen-card" role="status" tabIndex={0}>
        <h1 class={phase === "right" ? "praise" : ""}>{headingOf(run, voice)}</h1>
        {phase !== "wrong" && (
          <Meaning
            entry={voice.entry}
            language={language}
            isCovered={phase === "spelling"}
            speaker={voice}
            isSilent={!run.isLive || voice.silence !== undefined}
            unasked={unasked}
          />
        )}
        {run.isLive && silence && phase === "looking" && (
          <p class="hint">
            {silence}{" "}
            {voice.silence === "failed" && (
              <LinkButton onClick={voice.repeat}>{t("Try again")}</LinkButton>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

/** In the place of the game, while it cannot go on. */
export function Obstacle({ run, voice }: PromptProps): VNode {
  const { start } = useContext(ListWays);
  const { settings } = run;
  const title = voice.needsLeave ? t("Use an online voice?") : t("This test cannot run");
  return (
    <div class="listen-obstacle listen-card" role="status">
      <h1>{title}</h1>
      <p>{voice.needsLeave ? remoteVoiceText() : silenceText(voice, listLanguage(settings))}</p>
      {!voice.needsLeave && <p>{t("A test needs a voice, or a teacher to read the words out.")}</p>}
      <div class="row centred">
        {voice.needsLeave || voice.silence === "declined"
          ? <Button onClick={allowRemoteVoices}>{t("Use it")}</Button>
          : voice.silence === "failed" && <Button onClick={voice.repeat}>{t("Try again")}</Button>}
        {voice.needsLeave
          ? <Button onClick={voice.decline}>{t("Go on without a voice")}</Button>
          : (
            <Button primary onClick={() => start({ ...settings, activity: "learn" })}>
              {t("Learn")}
            </Button>
          )}
      </div>
    </div>
  );
}

/** A pupil in a class never sees the list's page, where these choices also are. */
export function openReading(language: string): void {
  openScreen(
    <Panel title={t("Voice and reading")} onBack={goBack}>
      <ReadingFields language={language} />
    </Panel>,
  );
}

function Buttons({ run, voice }: PromptProps): VNode {
  const { state: { phase }, settings } = run;
  const cannotHear = () => run.act("look") || openReading(listLanguage(settings));
  return (
    <div class="listen-speaker">
      <Button inPlay onClick={() => voice.say("slowly")}>{t("Slowly")}</Button>
      <Button
        inPlay
        primary
        class={`listen-hear ${voice.status}`}
        icon="sound"
        label={t("Hear the word")}
        onClick={voice.repeat}
      />
      {phase === "looking"
        ? <Button inPlay onClick={() => voice.say("letters")}>{t("Spell it out")}</Button>
        : <Button inPlay onClick={cannotHear}>{t("I can’t hear it")}</Button>}
    </div>
  );
}

function headingOf({ state: { phase, turn, words }, settings }: Run<Listen>, voice: Voice): string {
  if (phase === "looking") return t("Look at the word, then cover it");
  if (phase === "wrong") {
    return settings.activity === "learn"
      ? t("Not yet. Look closely, and try again.")
      : t("Not yet. Look closely: it will come back.");
  }
  if (phase === "right") {
    const praise = [t("Yes!"), t("Well done!"), t("That’s it!"), t("Brilliant!")];
    return turn.isRetry ? t("Now you have it!") : praise[words.length % praise.length] ?? "";
  }
  if (voice.status === "blocked") return t("Press the gold button to hear the word");
  if (turn.looked) return t("Now spell it");
  if (turn.isRetry) return t("Here is that word again");
  if (voice.silence !== "dictated") return t("Spell the word you hear");
  return t("Listen to your teacher: word {place, number}", { place: turn.entry + 1 });
}

function silenceText({ silence }: Voice, language: string): string | undefined {
  if (silence === "failed") return t("This device’s voice did not work.");
  if (silence === "declined") return t("This device’s only voice for these words is online.");
  return silence === "no-voice" ? noVoiceText(language) : undefined;
}
