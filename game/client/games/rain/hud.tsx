import type { ComponentChildren, FunctionComponent, RenderableProps, VNode } from "preact";
import { inDecentOrder } from "../../../rules/decency.ts";
import { COUNTDOWN_SECONDS } from "../../../rules/rain/levels.ts";
import { CLUE_LEAD_TICKS } from "../../../rules/rain/list_words.ts";
import {
  batchesLeft,
  type Rain,
  type RainState,
  roundScore,
  secondsLeft,
} from "../../../rules/rain/state.ts";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { rich, t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { useTyping } from "../../play/hud/typing.tsx";
import { useBackdrop } from "../../stage/backdrop.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { dropName } from "./events.ts";
import { useStudy } from "./hindsight.tsx";
import { keyboardOf, readOut, takeTile, tapSky } from "./input.ts";
import { type ResultProps, useRefusals } from "./near_spellings.tsx";
import { timeOfNight } from "./scene.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { type FieldProps, WordTray } from "./word_tray.tsx";

const HURRY_SECONDS = 10;

/** More than any screen has room for. A storm can go on for hundreds of words. */
const MAX_CHIPS = 40;

export function RainHud({ run }: RunProps<Rain>): VNode {
  const { level, levels, target } = useLive(run, ({ round }) => round.plan);
  useBackdrop(useLive(run, timeOfNight));
  return (
    <RoundHud
      run={run}
      Figures={Figures}
      Result={Scoreboard}
      title={rich("Level {level} <small>of {levels}</small>", {
        level,
        levels,
        small: (text) => <small>{text}</small>,
      })}
      goal={t("Make {target, plural, one {# point} other {# points}}", { target })}
    />
  );
}

interface RoundHudProps extends RunProps<Rain> {
  readonly Figures: FunctionComponent<RunProps<Rain>>;
  readonly Result: FunctionComponent<ResultProps>;
  /** What is about to begin, over the countdown. */
  readonly title: ComponentChildren;
  readonly goal: string;
}

/** A level of Rain, or a storm, from its countdown to its result. */
export function RoundHud({ run, Figures, Result, title, goal }: RoundHudProps): VNode {
  const hasEnded = useLive(run, ({ phase }) => phase === "scoreboard" || phase === "over");
  const seconds = useLive(run, ({ clock }) => Math.max(0, Math.ceil(-clock / TICKS_PER_SECOND)));
  const refused = useRefusals(run);
  useStudy(run);
  if (hasEnded) return <Result run={run} refused={refused} />;
  return (
    <>
      <Figures run={run} />
      <RainField run={run}>
        {seconds > 0 && (
          <div class="rain-opening">
            <p class="level">{title}</p>
            <p>{goal}</p>
            <p class="count" key={seconds}>{seconds <= COUNTDOWN_SECONDS && seconds}</p>
          </div>
        )}
      </RainField>
    </>
  );
}

/** The word, the sky and the controls. `children` are shown in the sky. */
export function RainField({ run, isLesson, children }: RenderableProps<FieldProps>): VNode {
  useTyping(run, keyboardOf(run));
  const hasList = run.settings.ownWords.length > 0;
  return (
    <>
      <div class="touch-layer" onPointerDown={(event) => tapSky(run, event)} />
      <WordTray run={run} isLesson={isLesson} />
      <div class="rain-sky" data-zone="sky">
        <Letters run={run} />
        {children}
      </div>
      <div class={`rain-bank ${hasList ? "with-clue" : ""}`}>
        <WordsFormed run={run} />
        {hasList && <ListClue run={run} />}
        {run.isLive && <Controls run={run} />}
      </div>
    </>
  );
}

function Figures({ run }: RunProps<Rain>): VNode {
  const { calm } = run.settings;
  const { level, target } = useLive(run, (state) => state.round.plan);
  const score = useLive(run, (state) => roundScore(state.round));
  const left = useLive(run, calm ? batchesLeft : secondsLeft);
  return (
    <HudBar
      run={run}
      start={
        <>
          <Value label={t("Level")} class="spare">{level}</Value>
          <Value
            label={calm ? t("Moves left") : t("Time left")}
            class={left <= HURRY_SECONDS ? "hurry" : ""}
          >
            {left}
          </Value>
        </>
      }
    >
      <Value label={t("Score")}>{score}</Value>
      <div class="rain-target">
        <Value label={t("Target")}>{target}</Value>
        {score >= target && <Icon name="check" />}
        <span class="rain-meter" style={{ "--share": Math.min(1, score / target) }} />
      </div>
    </HudBar>
  );
}

/** The sky, for assistive technology. In Calm there is time to press its letters. */
function Letters({ run }: RunProps<Rain>): VNode {
  useLive(run, ({ falling }) => falling.map((tile) => tile.id).join());
  const canPress = run.settings.calm && run.isLive;
  return (
    <ul class="unseen" aria-label={t("Letters")}>
      {inDecentOrder(run.session.context.lexicon, run.state.falling).map((tile) => {
        const name = dropName(tile, run.language);
        const take = () => takeTile(run, tile.id);
        return (
          <li key={tile.id}>
            {canPress ? <button type="button" tabIndex={-1} onClick={take}>{name}</button> : name}
          </li>
        );
      })}
    </ul>
  );
}

function WordsFormed({ run }: RunProps<Rain>): VNode {
  useLive(run, ({ round }) => round.words.length);
  return (
    <WordChips
      label={t("Words formed")}
      words={run.state.round.words.slice(-MAX_CHIPS)}
      ownWords={run.settings.ownWords}
      inPlay
    />
  );
}

function Controls({ run }: RunProps<Rain>): VNode {
  const { calm } = run.settings;
  return (
    <div class={`rain-controls ${calm ? "calm" : ""}`}>
      <Button inPlay icon="undo" onClick={() => run.act("undo")}>{t("Undo")}</Button>
      {calm && <Button inPlay icon="down" onClick={() => run.act("advance")}>{t("More")}</Button>}
      <Button inPlay primary icon="check" onClick={() => run.act("submit")}>{t("Submit")}</Button>
      {calm && (
        <Button inPlay class="read-out" onClick={() => readOut(run)}>
          {t("Read the letters")}
        </Button>
      )}
    </div>
  );
}

/** The word of the player's list that is falling now, until it has been spelled. */
function wordToSpell({ round, clock, flood }: RainState): string | undefined {
  const listWord = round.sky.listWords.findLast(({ from }) => clock >= from - CLUE_LEAD_TICKS);
  // In a storm a word counts once, so it is not asked for again.
  const isSpelled = round.words.some(({ word, at }) =>
    word === listWord?.word && (flood || at >= listWord.from)
  );
  return isSpelled ? undefined : listWord?.word;
}

function ListClue({ run }: RunProps<Rain>): VNode {
  const word = useLive(run, wordToSpell);
  // Clues and speech are no part of a first visit's download.
  const Clue = useLoaded("clue", () => import("../../play/list_words/clue.tsx")).value?.Clue;
  return <p class="rain-clue" role="status">{word && Clue && <Clue run={run} word={word} />}</p>;
}
