import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Listen } from "../../../rules/listen/state.ts";
import {
  needsRemoteVoice,
  speak,
  type SpeechResult,
  stopSpeaking,
  useHasVoice,
} from "../../platform/speech.ts";
import { toSpeech } from "../../play/list_words/entry_text.ts";
import type { Run } from "../../play/run.ts";

/** Why words are being shown instead of said. */
export type Silence = "no-voice" | "failed" | "chosen";

export interface Voice {
  readonly silence: Silence | undefined;
  /** Nothing is said or shown until the player has answered whether a remote voice may be used. */
  readonly needsLeave: boolean;
  readonly status: SpeechResult | "speaking";
  /** Says the word and its sentence; at a given rate, the word alone. */
  say(rate?: number): void;
  /** Goes over to showing the words, or back to saying them. */
  setSilent(isSilent: boolean): void;
}

/** Says each word as it is asked. If that cannot be done, shows it instead. */
export function useVoice(run: Run<Listen>): Voice {
  const { state, settings: { language } } = run;
  const hasVoice = useHasVoice(language);
  const status = useSignal<Voice["status"]>("stopped");
  const given = useSignal<Silence | undefined>(undefined);
  const requests = useSignal(0);
  const isRemote = needsRemoteVoice(language);
  const silence = hasVoice === false && !isRemote ? "no-voice" : given.value;

  async function say(rate?: number): Promise<void> {
    const entry = state.entries[state.turn.entry];
    if (!entry || !hasVoice) return;
    const request = requests.value = requests.peek() + 1;
    status.value = "speaking";
    const result = await speak(toSpeech(entry).slice(0, rate ? 1 : undefined), language, rate);
    if (request !== requests.peek()) return;
    status.value = result;
    if (result === "failed") given.value = "failed";
  }

  const isAsking = run.isLive && !run.paused.value && state.phase === "spelling";
  useLayoutEffect(() => {
    if (!isAsking) return;
    if (silence) run.act("look");
    else void say();
    return stopSpeaking;
  }, [state.turns, isAsking, hasVoice, silence]);

  return {
    silence,
    needsLeave: isRemote && !silence,
    status: status.value,
    say,
    setSilent: (isSilent) => given.value = isSilent ? "chosen" : undefined,
  };
}
