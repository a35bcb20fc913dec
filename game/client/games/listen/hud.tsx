import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { textOf } from "../../../rules/letters.ts";
import { listLanguage } from "../../../rules/list_settings.ts";
import type { Listen, ListenState } from "../../../rules/listen/state.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { differences } from "../../../rules/written.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { useIsShown } from "../../platform/navigation.ts";
import type { RunProps } from "../../play/game_view.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { activityText } from "../../play/list_words/activities.ts";
import { useCream } from "../../play/spelling/comfort.tsx";
import { Difference, WordCard } from "../../play/spelling/word_card.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { Obstacle, openReading, Prompt, useVoice, type Voice } from "./prompt.tsx";
import { AnswerField, Keys, useTurn, write } from "./writing.tsx";

/** An Enter this soon after a wrong answer is a double press. */
const DOUBLE_PRESS_MS = 350;
/** The correction then stays for this long, so that it can be read. */
const READING_MS = 3000;
/** With more gaps than this, the right spelling would no longer read as a word. */
const MOST_GAPS = 3;

/** What Enter does, and the main button. */
function stepOf({ phase }: ListenState): "submit" | "cover" | "next" {
  if (phase === "spelling") return "submit";
  return phase === "looking" ? "cover" : "next";
}

export function ListenHud({ run }: RunProps<Listen>): VNode {
  const { total, words, turns } = useTurn(run);
  const { activity } = run.settings;
  const voice = useVoice(run);
  // The pause menu, and whatever opens over the run, keep its page.
  useCream(true);
  // In a test, a count of the right words would mark each answer as it was given.
  const count = activity === "test" ? turns + 1 : words.length;
  return (
    <>
      <HudBar
        run={run}
        start={<Value label={activityText(activity)}>{`${count}/${total}`}</Value>}
      >
        {activity === "practise" && <Value label={t("Score")}>{totalPoints(words)}</Value>}
        {run.isLive && (
          <Button
            inPlay
            class="listen-options"
            icon="options"
            label={t("Voice and reading")}
            onClick={() => openReading(listLanguage(run.settings))}
          />
        )}
      </HudBar>
      {voice.needsLeave || voice.isStuck
        ? <Obstacle run={run} voice={voice} />
        : <Desk run={run} voice={voice} />}
    </>
  );
}

function Desk({ run, voice }: RunProps<Listen> & { readonly voice: Voice }): VNode {
  const { phase, turn, turns, entries } = useTurn(run);
  const field = useRef<HTMLInputElement>(null);
  const hasKeys = useIsShown() && run.isLive && !run.paused.value;
  // The button that led here has gone, and the focus would go with it.
  useLayoutEffect(() => {
    if (hasKeys) field.current?.focus({ preventScroll: true });
  }, [phase, turns, hasKeys]);

  const stage = [turns, phase, turn.hasTiles].join();
  const shownAt = useMemo(() => Date.now(), [stage]);
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => () => clearTimeout(waiting.current), [stage, hasKeys]);
  function enter(): void {
    clearTimeout(waiting.current);
    if (phase !== "wrong" || Date.now() - shownAt > DOUBLE_PRESS_MS) run.act(stepOf(run.state));
    else waiting.current = setTimeout(() => run.act("next"), READING_MS);
  }

  function onKey(key: string, repeat: boolean): boolean {
    if (!run.takesInput) return false;
    const isSpare = (sign: string) =>
      key === sign && !entries.some(({ text }) => text.includes(sign));
    if (key === "Enter") repeat || enter();
    else if (key === "ArrowUp" || isSpare("?")) voice.repeat();
    else return isSpare("!") && run.act("hint");
    return true;
  }
  // These are the keys that come while the focus is not in the field.
  useKeys(({ key, typed = key, repeat }) => {
    if (onKey(key, repeat)) return true;
    if (key === "Dead" && run.takesInput) field.current?.focus();
    if (!run.takesInput || (typed.length > 1 && key !== "Backspace")) return false;
    write({ run, field }, key === "Backspace" ? "" : typed);
    return true;
  });

  const hasMovedOn = useRef(stage).current !== stage || turn.looked;
  return (
    <div class={`listen ${phase}`} role="group" aria-label={t("Listen and spell")}>
      <Prompt key={turns} run={run} voice={voice} />
      <div class="listen-tray" data-zone="word">
        <AnswerField run={run} field={field} onKey={onKey} />
        <Value class="unseen" label={t("Word")}>{textOf(turn.typed)}</Value>
        {phase === "wrong" && <Correction run={run} />}
        {(phase === "looking" || phase === "right") && (
          <WordCard
            text={voice.entry.text}
            language={listLanguage(run.settings)}
            letter={voice.letter}
          />
        )}
      </div>
      <Keys run={run} field={field} />
      <div key={stage} class={`listen-controls ${hasMovedOn ? "changed" : ""}`}>
        {run.isLive && <Controls run={run} />}
      </div>
    </div>
  );
}

/** A wrong answer above the right one, letter over letter unless it is far too long. */
function Correction({ run }: RunProps<Listen>): VNode {
  const { turn, entries } = run.state;
  const word = entries[turn.entry]?.text ?? turn.word;
  // Version 1 asks only for the letters, but the word is still shown as it is written.
  const relaxed = turn.tiles.length > 0 && { ignoreAccents: true, ignoreCapitals: true };
  const marking = { ...run.state.marking, ...relaxed };
  const typed = textOf(turn.typed);
  const steps = differences(typed, word, marking);
  const letters = steps.filter((step) => "wanted" in step);
  const wanted = steps.length - letters.length > MOST_GAPS ? letters : steps;
  return (
    <div class="listen-correction listen-card">
      <p aria-hidden="true">{t("You wrote")}</p>
      <div
        role="img"
        aria-label={t("You wrote {letters}", { letters: spelledOut(typed) })}
        style={{ "--count": steps.length }}
      >
        <Difference steps={steps} side="typed" />
      </div>
      <p aria-hidden="true">{t("It is spelled")}</p>
      <div
        role="img"
        aria-label={t("It is spelled {letters}", { letters: spelledOut(word) })}
        style={{ "--count": wanted.length }}
      >
        <Difference steps={wanted} side="wanted" />
      </div>
    </div>
  );
}

function Controls({ run }: RunProps<Listen>): VNode {
  const state = useTurn(run);
  const { activity } = run.settings;
  const step = stepOf(state);
  const onward = activity === "learn" && state.phase === "wrong" ? t("Try again") : t("Next word");
  const next = state.queue.length > 0 ? onward : t("Finish");
  const button = (action: Listen["command"], text: string, primary = false) => (
    <Button
      key={action}
      inPlay
      primary={primary}
      onClick={() => run.act(action)}
    >
      {text}
    </Button>
  );
  if (step !== "submit") return button(step, step === "cover" ? t("Cover it") : next, true);
  if (activity === "test") {
    return <>{button("pass", t("I don’t know"))}{button("submit", next, true)}</>;
  }
  const offersTiles = !state.turn.hasTiles && state.turn.tiles.length === 0;
  return (
    <>
      {button("hint", t("Hint"))}
      {offersTiles && button("tiles", t("Tiles"))}
      {button("look", t("Look"))}
      {button("submit", t("Check"), true)}
    </>
  );
}
