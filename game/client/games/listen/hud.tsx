import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textOf } from "../../../rules/letters.ts";
import {
  isUsed,
  type Listen,
  type ListenState,
  tileForLetter,
} from "../../../rules/listen/state.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { type KeyPress, useKeys } from "../../platform/input/keyboard.ts";
import { explainStrayLetter, tilesFor } from "../../platform/input/letters.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { TypingField } from "../../play/hud/typing_field.tsx";
import type { Run } from "../../play/run.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { Prompt } from "./prompt.tsx";
import { Answer, Attempt, Correction } from "./tray.tsx";
import { useTurn } from "./use_turn.ts";
import { useVoice, type Voice } from "./use_voice.ts";

/** What Enter does, and the main button. */
function stepOf({ phase }: ListenState): "submit" | "cover" | "next" {
  if (phase === "spelling") return "submit";
  return phase === "looking" ? "cover" : "next";
}

function pressKey(run: Run<Listen>, press: KeyPress, voice: Voice): boolean {
  if (!run.takesInput) return false;
  const { key, repeat } = press;
  const { state, state: { turn } } = run;
  const letters = tilesFor(press, run.language, (letter) => !!tileForLetter(turn, letter));
  if (key === "Backspace") run.act("undo");
  else if (repeat) return letters !== "" || key === "Enter";
  else if (key === "Enter") run.act(stepOf(state));
  else if (key === "!") run.act("hint");
  else if (key === "?" || key === "ArrowUp") voice.say();
  else if (letters) typeLetters(run, letters);
  else {
    explainStrayLetter(press);
    return false;
  }
  return true;
}

function typeLetters(run: Run<Listen>, letters: string): void {
  if (run.state.phase !== "spelling") return;
  for (const letter of letters) {
    const tile = tileForLetter(run.state.turn, letter);
    if (tile) run.act(tile.id);
    else run.cue({ type: "no-tile", letter });
  }
}

export function ListenHud({ run }: RunProps<Listen>): VNode {
  const { phase, turn, turns, entries, words } = useTurn(run);
  const entry = entries[turn.entry] ?? { text: turn.word };
  const voice = useVoice(run);
  useKeys((press) => pressKey(run, press, voice));
  // The button that led here has gone, and the focus would go with it.
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (run.takesInput) table.current?.closest<HTMLElement>(".hud")?.focus({ preventScroll: true });
  }, [phase]);
  const Tray = phase === "spelling" ? Attempt : phase === "wrong" ? Correction : Answer;
  return (
    <>
      <HudBar
        run={run}
        start={<Value label={t("Words")}>{`${words.length}/${entries.length}`}</Value>}
      >
        <Value label={t("Score")}>{totalPoints(words)}</Value>
      </HudBar>
      <div class="listen" role="group" aria-label={t("Listen and spell")} ref={table}>
        <Prompt key={turns} run={run} entry={entry} voice={voice} />
        <div class="listen-tray" data-zone="word">
          <TypingField run={run} word={textOf(turn.typed)} />
          <Value class="unseen" label={t("Word")}>{textOf(turn.typed).toUpperCase()}</Value>
          <Tray key={turns} run={run} text={entry.text} />
        </div>
        <Rack key={`rack ${turns}`} run={run} />
        <div class="listen-controls">{run.isLive && <Controls run={run} />}</div>
      </div>
    </>
  );
}

function Rack({ run }: RunProps<Listen>): VNode {
  const { phase, turn } = useTurn(run);
  const { length } = turn.tiles;
  return (
    <ul
      class={`listen-rack ${length > 12 ? "many" : length > 5 ? "long" : ""} ${phase}`}
      style={{ "--half": Math.ceil(length / 2) }}
      aria-label={t("Letters")}
      translate={false}
    >
      {turn.tiles.map((tile, order) => (
        <li key={tile.id} style={{ "--order": order }}>
          <button
            type="button"
            class="tile"
            aria-pressed={turn.isAlphabet ? undefined : isUsed(turn, tile)}
            disabled={!run.isLive || phase !== "spelling"}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => run.act(tile.id)}
          >
            {tile.letter}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Controls({ run }: RunProps<Listen>): VNode {
  const state = useTurn(run);
  const step = stepOf(state);
  if (step !== "submit") {
    const next = state.queue.length > 0 ? t("Next word") : t("Finish");
    return (
      <Button
        key={state.phase}
        inPlay
        primary
        class="go-on"
        icon="play"
        onClick={() => run.act(step)}
      >
        {step === "cover" ? t("Cover it") : next}
      </Button>
    );
  }
  return (
    <>
      <Button inPlay icon="undo" onClick={() => run.act("undo")}>{t("Undo")}</Button>
      <Button inPlay primary icon="check" onClick={() => run.act("submit")}>{t("Check")}</Button>
      <Button inPlay icon="bulb" onClick={() => run.act("hint")}>{t("Hint")}</Button>
    </>
  );
}
