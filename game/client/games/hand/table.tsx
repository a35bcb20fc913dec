import type { VNode } from "preact";
import { holds } from "../../../rules/hand/rack.ts";
import { firstAttempts, type Hand, wordsOf } from "../../../rules/hand/state.ts";
import { totalPoints } from "../../../rules/rules.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { tileName } from "../../ui/wording.ts";
import { pressKey, readOut } from "./input.ts";
import { Ledger } from "./ledger.tsx";
import { Notes } from "./notes.tsx";
import { WordTray } from "./word_tray.tsx";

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
  useKeys((press) => pressKey(run, press, !rival && run.settings.hints));
  return (
    <div class="hand-table" role="group" aria-label={t("Your hand")} style={shelving(deal.size)}>
      <div class={`hand-sky ${rival ? "with-rival" : ""}`}>
        <Ledger words={words} hand={deal} ownWords={run.settings.ownWords} inPlay />
        {rival ?? <Notes run={run} />}
      </div>
      <WordTray run={run} />
      <Rack run={run} />
      <div class="hand-bank">{run.isLive && <Controls run={run} rival={rival} />}</div>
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

function Controls({ run, rival }: TableProps): VNode {
  const hasHints = !rival && run.settings.hints;
  return (
    <div class={`hand-controls ${hasHints ? "" : "no-hint"}`}>
      <Button inPlay class="undo" icon="undo" onClick={() => run.act("undo")}>{t("Undo")}</Button>
      <Button inPlay class="submit" primary icon="check" onClick={() => run.act("submit")}>
        {t("Submit")}
      </Button>
      <Button inPlay class="shuffle" icon="shuffle" onClick={() => run.act("shuffle")}>
        {t("Shuffle")}
      </Button>
      {hasHints && (
        <Button
          inPlay
          class="get-hint"
          icon="bulb"
          onClick={() => run.act("hint")}
        >
          {t("Hint")}
        </Button>
      )}
      <Button inPlay class="finish" icon="trophy" onClick={() => run.act("finish")}>
        {t("Finish")}
      </Button>
      <Button inPlay class="read-out" onClick={() => readOut(run)}>{t("Read the letters")}</Button>
    </div>
  );
}
