import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../rules/rules.ts";
import { useEscape, useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { clockText } from "../../ui/wording.ts";
import type { GameView } from "../game_view.ts";
import { Playfield } from "../hud/playfield.tsx";
import { type Reel, SPEEDS } from "./reel.ts";

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

/** The slider moves in tenths of a second, so it is not drawn again on every frame. */
const SLIDER_TICKS = TICKS_PER_SECOND / 10;

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½" };

interface ViewerProps {
  readonly title: string;
  readonly reel: Reel;
  readonly view: GameView;
  readonly onClose: () => void;
  /** Buttons to go with the controls. */
  readonly actions?: ComponentChildren;
  /** Shown between the game and the controls. */
  readonly children?: ComponentChildren;
}

/** A replay of any game, drawn by the game's own view. */
export function Viewer(props: ViewerProps): VNode {
  const { title, reel, view, children } = props;
  return (
    <section
      class={`viewer ${reel.isPlaying ? "" : "still"} ${children ? "captioned" : ""}`}
      onFocusIn={keepFocus}
    >
      <h1 class="unseen">{title}</h1>
      <div class="viewer-game">
        <Playfield view={view} run={reel.run.value} />
      </div>
      {children}
      <Transport {...props} />
    </section>
  );
}

/** A game's panels take the focus as they open. In a replay it stays with the controls. */
function keepFocus({ target, relatedTarget }: FocusEvent): void {
  const isPanel = target instanceof Element && target.matches(".panel");
  if (isPanel && relatedTarget instanceof HTMLElement) relatedTarget.focus();
}

function Transport({ reel, onClose, actions }: ViewerProps): VNode {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  useEscape(onClose);
  useKeys(({ key }) => pressKey(reel, key));
  return (
    <div class="transport" role="group" aria-label={t("Replay controls")} ref={bar}>
      <Button icon="cross" label={t("Back")} onClick={onClose} />
      <Button
        primary
        icon={reel.isPlaying ? "pause" : "play"}
        label={reel.isPlaying ? t("Pause") : t("Play ##a replay")}
        onClick={() => reel.setPlaying(!reel.isPlaying)}
      />
      <Scrubber reel={reel} />
      <Select
        bare
        label={t("Speed")}
        options={SPEEDS}
        nameOf={(speed) => `${FRACTIONS[speed] ?? speed}×`}
        value={reel.speed.value}
        onChange={(speed) => reel.setSpeed(speed)}
      />
      {actions}
    </div>
  );
}

function Scrubber({ reel }: { readonly reel: Reel }): VNode {
  const { ticks } = reel.recording;
  const step = useComputed(() => Math.ceil(reel.tick.value / SLIDER_TICKS)).value;
  const [now, end] = [useComputed(() => clockText(reel.tick.value)).value, clockText(ticks)];
  return (
    <div class="scrubber">
      <input
        type="range"
        aria-label={t("Position")}
        aria-valuetext={t("{now} of {end}", { now, end })}
        max={Math.ceil(ticks / SLIDER_TICKS)}
        value={step}
        onInput={(event) => reel.windTo(event.currentTarget.valueAsNumber * SLIDER_TICKS)}
        onKeyDown={(event) => {
          // A focused field keeps its keys from `useKeys`, and these mean the same everywhere.
          const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
          if (!isShortcut && pressKey(reel, event.key)) event.preventDefault();
        }}
      />
      <span aria-hidden="true">{now} / {end}</span>
    </div>
  );
}

function pressKey(reel: Reel, key: string): boolean {
  const changeSpeed = (steps: number) =>
    reel.setSpeed(SPEEDS[SPEEDS.indexOf(reel.speed.value) + steps] ?? reel.speed.value);
  if (key === " ") reel.setPlaying(!reel.isPlaying);
  else if (key === "ArrowLeft") reel.windTo(reel.tick.value - SKIP_TICKS);
  else if (key === "ArrowRight") reel.windTo(reel.tick.value + SKIP_TICKS);
  else if (key === "ArrowUp") changeSpeed(1);
  else if (key === "ArrowDown") changeSpeed(-1);
  else if (key === "Home") reel.windTo(0);
  else if (key === "End") reel.windTo(reel.recording.ticks);
  else return false;
  return true;
}
