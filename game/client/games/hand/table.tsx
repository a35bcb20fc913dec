import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { holds, idForLetter, isPhantom, shortageOf } from "../../../rules/hand/rack.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import {
  type Command,
  firstAttempts,
  type Hand,
  type HandEvent,
  wordsOf,
} from "../../../rules/hand/state.ts";
import { refusalNow } from "../../../rules/hand/turn.ts";
import { SHORTEST_WORD, textOf } from "../../../rules/letters.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents, useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { type Keyboard, Tray, useTyping, type WordStatus } from "../../play/hud/typing.tsx";
import type { Run } from "../../play/run.ts";
import { zone } from "../../stage/painter.ts";
import { wordSpot } from "../../stage/tiles.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { spelledOut, tileName } from "../../ui/wording.ts";
import { Ledger } from "./ledger.tsx";
import { Notes } from "./notes.tsx";
import { lettersText, noHintText, refusedText, shortageText, sumText } from "./wording.ts";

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

/** The word being formed, and under it its score so far or what came of the last one. */
function WordTray({ run }: RunProps<Hand>): VNode {
  const word = useLive(run, (state) => textOf(state.word));
  // An answer stays until the player's next move: there is no hurry here.
  const answer = useSignal<WordStatus | undefined>(undefined);
  useEvents(run, (event) => answer.value = answerTo(event, run.session.context.lexicon));
  const status = answer.value ?? (word ? preview(run, word) : undefined);
  return (
    <Tray
      run={run}
      name="hand"
      word={word}
      invitation={invitation(run)}
      status={status}
      onTap={(x) => tapWord(run, x)}
    />
  );
}

function answerTo(event: HandEvent, lexicon: Lexicon): WordStatus | undefined {
  switch (event.type) {
    case "scored":
      return { tone: "good", icon: "star", text: `+${event.sum.points}` };
    case "refused":
      return { tone: "bad", icon: "cross", text: refusedText(event, lexicon) };
    case "no-hint":
      return { tone: "plain", text: noHintText() };
  }
}

function preview({ state, session }: Run<Hand>, word: string): WordStatus {
  const shortage = shortageOf(textOf(state.rack), word);
  if (shortage) return { tone: "bad", icon: "cross", text: shortageText(shortage) };
  const text = sumText(sumOf(word, state.attempt.deal));
  const isWord = !refusalNow(state, session.context);
  return isWord ? { tone: "good", icon: "check", text } : { tone: "plain", text };
}

function invitation({ state }: Run<Hand>): string {
  const { shortest } = state.attempt.deal;
  if (state.rack.length < shortest) return t("Too few letters are left. Press Finish.");
  return shortest > SHORTEST_WORD
    ? t("Type or tap {shortest} letters or more", { shortest })
    : t("Type or tap letters");
}

/** A tap on a tile of the word puts it back. */
function tapWord(run: Run<Hand>, x: number): void {
  const tray = zone("word");
  const { word } = run.state;
  const index = word.findIndex((_, index) => {
    const spot = tray && wordSpot(tray, index, word.length);
    return spot && Math.abs(spot.x - x) < spot.size * 0.6;
  });
  const tile = word[index];
  if (tile && !isPhantom(tile)) run.act(tile.id);
  else if (index === word.length - 1) run.act("undo");
}
