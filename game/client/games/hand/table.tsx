import type { VNode } from "preact";
import { holds, idForLetter } from "../../../rules/hand/rack.ts";
import { type Command, firstAttempts, type Hand, wordsOf } from "../../../rules/hand/state.ts";
import { textOf } from "../../../rules/letters.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { type Keyboard, useTyping } from "../../play/hud/typing.tsx";
import type { Run } from "../../play/run.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { spelledOut, tileName } from "../../ui/wording.ts";
import { Ledger } from "./ledger.tsx";
import { Notes } from "./notes.tsx";
import { WordTray } from "./word_tray.tsx";
import { lettersText } from "./wording.ts";

/** The most tiles on one shelf that leave each a finger's width, by the shape of the screen. */
const MAX_PER_SHELF = { wide: 15, low: 10, narrow: 5 };

interface TableProps extends RunProps<Hand> {
  /** A rival's progress, or a lesson's advice. It takes the place of the notes, and there are no hints. */
  readonly rival?: VNode;
}

/** A hand in play. */
export function Table(props: TableProps): VNode {
  return (
    <>
      <Figures run={props.run} />
      <Tabletop {...props} />
    </>
  );
}

/** The word, the rack and the controls. */
export function Tabletop({ run, rival }: TableProps): VNode {
  const { deal, words } = run.state.attempt;
  useLive(run, ({ attempt }) => attempt.words.length);
  const hasHints = !rival && run.settings.hints;
  useTyping(run, keyboardOf(run, hasHints));
  return (
    <div class="hand-table" role="group" aria-label={t("Your hand")} style={shelving(deal.size)}>
      <div class={`hand-sky ${rival ? "with-rival" : ""}`}>
        <Ledger words={words} hand={deal} ownWords={run.settings.ownWords} inPlay />
        {rival ?? <Notes run={run} />}
      </div>
      <WordTray run={run} />
      <Rack run={run} />
      <div class="hand-bank">{run.isLive && <Controls run={run} hasHints={hasHints} />}</div>
    </div>
  );
}

/** The rack's rows and columns for each shape of screen. The style sheet picks one. */
function shelving(size: number): Record<string, number> {
  return Object.fromEntries(
    Object.entries(MAX_PER_SHELF).flatMap(([shape, max]) => {
      const rows = Math.ceil(size / max);
      return [[`--${shape}-rows`, rows], [`--${shape}-columns`, Math.ceil(size / rows)]];
    }),
  );
}

function Figures({ run }: RunProps<Hand>): VNode {
  const { hand, seat } = run.state.attempt;
  const score = useLive(run, ({ attempt }) => totalPoints(attempt.words));
  const left = useLive(run, ({ rack }) => rack.length);
  return (
    <HudBar
      run={run}
      start={
        <>
          <Value label={t("Hand ##one deal")}>{`${hand + 1}/${run.settings.hands}`}</Value>
          <Value label={t("Tiles")} class="spare">{left}</Value>
        </>
      }
    >
      <Value label={t("Score")}>{score}</Value>
      {hand > 0 && (
        <Value label={t("Total")}>{totalPoints(wordsOf(firstAttempts(run.state, seat)))}</Value>
      )}
    </HudBar>
  );
}

/** Unseen buttons, over which the scene draws the tiles. */
function Rack({ run }: RunProps<Hand>): VNode {
  useLive(run, ({ rack, word }) => JSON.stringify([rack, word]));
  const { rack, word } = run.state;
  return (
    <div class="hand-rack" data-zone="rack">
      <div class="hand-shelf" data-zone="shelf" />
      <ul aria-label={t("Letters")}>
        {rack.map((tile) => (
          <li key={tile.id} data-zone={`tile-${tile.id}`}>
            <button
              type="button"
              aria-pressed={holds(word, tile)}
              disabled={!run.isLive}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => run.act(tile.id)}
            >
              <span class="unseen">{tileName(tile.letter, run.language)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Controls({ run, hasHints }: RunProps<Hand> & { readonly hasHints: boolean }): VNode {
  const act = (command: Command) => () => run.act(command);
  return (
    <div class={`hand-controls ${hasHints ? "" : "no-hint"}`}>
      <Button inPlay class="undo" icon="undo" onClick={act("undo")}>{t("Undo")}</Button>
      <Button inPlay class="submit" primary icon="check" onClick={act("submit")}>
        {t("Submit")}
      </Button>
      <Button inPlay class="shuffle" icon="shuffle" onClick={act("shuffle")}>{t("Shuffle")}</Button>
      {hasHints && (
        <Button inPlay class="get-hint" icon="bulb" onClick={act("hint")}>{t("Hint")}</Button>
      )}
      <Button inPlay class="finish" icon="trophy" onClick={act("finish")}>{t("Finish")}</Button>
      <Button inPlay class="read-out" onClick={() => readOut(run)}>{t("Read the letters")}</Button>
    </div>
  );
}

function keyboardOf(run: Run<Hand>, hasHints: boolean): Keyboard<Hand> {
  const { state, language } = run;
  return {
    commands: {
      "Enter": "submit",
      "Backspace": "undo",
      "Delete": "clear",
      " ": "shuffle",
      "!": hasHints ? "hint" : undefined,
      ".": "finish",
    },
    isFree: (letter) =>
      state.rack.some((tile) => tile.letter === letter && !holds(state.word, tile)),
    typeLetter: (letter) => run.act(idForLetter(state, letter, language)),
    readOut: () => readOut(run),
  };
}

function readOut({ state }: Run<Hand>): void {
  const word = state.word.length > 0
    ? ` ${t("Word so far: {letters}.", { letters: spelledOut(textOf(state.word)) })}`
    : "";
  announce(lettersText(textOf(state.rack)) + word);
}
