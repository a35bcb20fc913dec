import type { ComponentChildren, VNode } from "preact";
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
import { useKeys } from "../../platform/input/keyboard.ts";
import { rich, t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HudBar } from "../../play/hud/hud_bar.tsx";
import { useRefusals } from "../../play/hud/near_spellings.tsx";
import { useBackdrop } from "../../stage/backdrop.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Value } from "../../ui/controls/value.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { WordChips } from "../../ui/words/word_chips.tsx";
import { pressKey, readOut, takeTile, tapSky } from "./input.ts";
import { timeOfNight } from "./night.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { useStudy } from "./study.ts";
import { WordTray } from "./word_tray.tsx";
import { dropName } from "./wording.ts";

const HURRY_SECONDS = 10;

/** More than any screen has room for. A storm can go on for hundreds of words. */
const MAX_CHIPS = 40;

export function isInPlay({ phase }: RainState): boolean {
  return phase !== "scoreboard" && phase !== "over";
}

export function RainHud({ run }: RunProps<Rain>): VNode {
  const isPlaying = useLive(run, isInPlay);
  const { level, levels, target } = useLive(run, ({ round }) => round.plan);
  useBackdrop(useLive(run, timeOfNight));
  useStudy(run);
  const refused = useRefusals(run, "level-opened");
  if (!isPlaying) return <Scoreboard run={run} refused={refused} />;
  return (
    <>
      <Figures run={run} />
      <RainField run={run}>
        <Opening
          run={run}
          title={rich("Level {level} <small>of {levels}</small>", {
            level,
            levels,
            small: (text) => <small>{text}</small>,
          })}
          goal={t("Make {target, plural, one {# point} other {# points}}", { target })}
        />
      </RainField>
    </>
  );
}

/** The word, the sky and the controls. `children` are shown in the sky. */
export function RainField(
  { run, children }: RunProps<Rain> & { readonly children?: ComponentChildren },
): VNode {
  useKeys((press) => pressKey(run, press));
  const hasList = run.settings.ownWords.length > 0;
  return (
    <>
      <div
        class="rain-touch"
        onPointerDown={({ clientX, clientY }) => tapSky(run, { x: clientX, y: clientY })}
      />
      <WordTray run={run} />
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

interface OpeningProps extends RunProps<Rain> {
  readonly title: ComponentChildren;
  readonly goal: string;
}

/** What is about to begin, and the countdown. */
export function Opening({ run, title, goal }: OpeningProps): VNode | null {
  const seconds = useLive(run, ({ clock }) => Math.max(0, Math.ceil(-clock / TICKS_PER_SECOND)));
  if (seconds === 0) return null;
  return (
    <div class="rain-opening">
      <p class="level">
        {title}
      </p>
      <p>{goal}</p>
      <p class="count" key={seconds}>{seconds <= COUNTDOWN_SECONDS && seconds}</p>
    </div>
  );
}

/** The sky, for assistive technology. In Calm there is time to press its letters. */
function Letters({ run }: RunProps<Rain>): VNode {
  useLive(run, ({ falling }) => falling.map((tile) => tile.id).join());
  const canPress = run.settings.calm && run.isLive;
  return (
    <ul class="unseen" aria-label={t("Letters")}>
      {inDecentOrder(run.session.context.lexicon, run.state.falling).map((tile) => {
        const { id } = tile;
        const text = dropName(tile, run.language);
        return (
          <li key={id}>
            {canPress
              ? (
                <button type="button" tabIndex={-1} onClick={() => takeTile(run, id)}>
                  {text}
                </button>
              )
              : text}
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
