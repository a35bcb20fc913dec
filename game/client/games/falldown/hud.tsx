import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EFFECTS, ITEMS } from "../../../rules/falldown/items.ts";
import { worth } from "../../../rules/falldown/score.ts";
import { canBank, wordPoints } from "../../../rules/falldown/spelling.ts";
import { type Falldown, nextRowOf } from "../../../rules/falldown/state.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { setChipLevel } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { KeyLegend } from "../../ui/controls/key_legend.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { keysOf, LegendEntry, PixelArt } from "./help.tsx";
import { useControls } from "./input.ts";
import { textSprite } from "./picture/font.ts";
import { itemWords } from "./picture/words.ts";

type Props = RunProps<Falldown>;

/** The page around the picture. All that it says is in the picture too. */
export function FalldownHud({ run }: Props): VNode {
  return (
    <>
      <Figures run={run} />
      <FalldownField run={run} />
    </>
  );
}

export function FalldownField({ run, inLesson }: Props & { readonly inLesson?: boolean }): VNode {
  const { variant } = run.state;
  return (
    <div class={`falldown ${inLesson ? "in-lesson" : ""}`}>
      {run.isLive && <Steering run={run} />}
      <div class="falldown-title">
        <PixelArt plain sprite={textSprite(variant)} />
        {run.isLive && <KeyLegend uses={keysOf(variant, inLesson)} />}
      </div>
      <div class="falldown-picture" data-zone="falldown" />
      {!inLesson && <ItemsMet run={run} />}
      {variant === "spelldown" && <Spelling run={run} />}
      <Effects run={run} />
    </div>
  );
}

function Figures({ run }: Props): VNode {
  const level = useLive(run, (state) => state.level);
  const lives = useLive(run, (state) => state.lives);
  const score = useLive(run, (state) => state.score);
  useLayoutEffect(() => setChipLevel(level), [level]);
  return (
    <HudBar
      run={run}
      start={
        <>
          <Value label={t("Level")}>{level}</Value>
          <Value label={t("Lives")}>{lives}</Value>
        </>
      }
    >
      <Value label={t("Score")}>{score}</Value>
    </HudBar>
  );
}

/** The whole window takes touches. The two pads only show a thumb where it may rest. */
function Steering({ run }: Props): VNode {
  const point = useControls(run);
  const steering = useLive(run, (state) => state.steering);
  return (
    <>
      <div
        class="touch-layer"
        onPointerDown={(event) => event.button === 0 && point(event)}
        onContextMenu={(event) => event.preventDefault()}
      />
      <div class={`falldown-pad left ${steering < 0 ? "held" : ""}`}>
        <Icon name="back" />
      </div>
      <div class={`falldown-pad right ${steering > 0 ? "held" : ""}`}>
        <Icon name="back" />
      </div>
    </>
  );
}

/** The legend, which grows by one item a level. */
function ItemsMet({ run }: Props): VNode {
  const count = useLive(run, ({ level }) => Math.min(level, ITEMS.length));
  return (
    <ul class="falldown-legend" aria-label={t("Items")}>
      {ITEMS.slice(0, count).map(({ kind }) => <LegendEntry key={kind} kind={kind} />)}
    </ul>
  );
}

function Spelling({ run }: Props): VNode {
  const { state, session, settings: { ownWords } } = run;
  const word = useLive(run, (state) => state.word);
  const letters = useLive(run, (state) => nextRowOf(state).gaps.map((gap) => gap.letter).join(""));
  const pointsOf = (word: string) =>
    canBank(word, session.context.lexicon) ? wordPoints(word, run.language) : 0;
  const points = useLive(run, (state) => worth(state, pointsOf(state.word)));
  useLive(run, ({ words }) => words.length);
  // The ball does not wait, so the button answers to the press.
  // A click counts only from a key or a screen reader, or the release would bank a second word.
  return (
    <div class="falldown-spelling">
      <WordChips label={t("Words formed")} words={state.words} ownWords={ownWords} inPlay />
      <Value label={t("Word")} class="word">{word.toUpperCase()}</Value>
      {run.isLive && (
        <div class="falldown-bank" onPointerDown={() => run.act("bank")}>
          <Button
            inPlay
            primary={points > 0}
            icon="check"
            onClick={({ detail }) => detail === 0 && run.act("bank")}
          >
            {t("Bank ##score the word")} {points > 0 && points}
          </Button>
        </div>
      )}
      <ul class="unseen" aria-label={t("Letters")}>
        {[...letters.toUpperCase()].map((letter, index) => <li key={index}>{letter}</li>)}
      </ul>
    </div>
  );
}

/** The picture's time bars, for assistive technology. */
function Effects({ run }: Props): VNode {
  const text = useLive(run, ({ effects }) =>
    EFFECTS.filter((kind) => effects[kind] > 0)
      .map((kind) => `${itemWords()[kind].name} ${Math.ceil(effects[kind] / TICKS_PER_SECOND)} s`)
      .join(", "));
  return <Value label={t("Items in force")} class="unseen">{text || t("None")}</Value>;
}
