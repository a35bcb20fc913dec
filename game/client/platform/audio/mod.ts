/**
 * Music and sound effects. Every function may be called at any time: what is asked for before the
 * first gesture takes hold after it, and where there is no Web Audio nothing happens.
 *
 * @module
 */

import type { Effect, EffectOptions } from "./effect.ts";
import { type AudioSettings, createEngine, type Engine, type TrackName } from "./engine.ts";
import type { Volumes } from "./mixer.ts";

export type { TrackName };

/** Browsers differ on which of these unlock sound: iOS wants the end of a touch. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend", "click"];

let engine: Engine | undefined;
let settings: AudioSettings = { volumes: { music: 1, effects: 1, muted: false }, level: 1 };

function change(changes: Partial<AudioSettings>): void {
  settings = { ...settings, ...changes };
  engine?.follow(settings);
}

/** Escape, Shift or a swipe that scrolls does not allow it. Only Firefox tells its policy. */
function isSoundAllowed(browser: Navigator & { getAutoplayPolicy?(of: string): string }): boolean {
  if (browser.getAutoplayPolicy) return browser.getAutoplayPolicy("audiocontext") === "allowed";
  return browser.userActivation?.hasBeenActive ?? true;
}

/** Later gestures count too: after a phone call, iOS wants another before it sounds again. */
function onGesture({ isTrusted }: Event): void {
  // Starting too soon would put a warning in the console.
  if (!isTrusted || !isSoundAllowed(navigator)) return;
  try {
    engine ??= createEngine(new AudioContext(), settings);
  } catch {
    // No Web Audio, or no device: the game goes on in silence.
  }
  engine?.wake();
}

/** Call once, as the page loads. Sound starts with the first touch, key or click. */
export function startAudio(): void {
  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => change({ hidden: document.hidden }));
}

/**
 * Whether this is an iPhone or iPad, whose silent mode silences the game with no sign to the page.
 * Overruling it would also stop the player's own music, so the game says why instead.
 */
export function hasSilentMode(): boolean {
  return "GestureEvent" in globalThis && navigator.maxTouchPoints > 0;
}

/** Music is not downloaded while it is muted or at volume 0. */
export function setVolumes(volumes: Volumes): void {
  change({ volumes });
}

/** Fades to a track, or to silence. The piano goes on from where it was; the chip starts afresh. */
export function setMusic(track: TrackName | undefined): void {
  change({ track });
}

/** Quickens the chip loop with the level, counted from 1, up to a ceiling. */
export function setChipLevel(level: number): void {
  change({ level });
}

/** Lowers the music, as behind the pause screen. */
export function duckMusic(on: boolean): void {
  change({ ducked: on });
}

/** Plays an effect now or not at all: a late sound is worse than none. */
export function playEffect(effect: Effect, options?: EffectOptions): void {
  engine?.playEffect(effect, options);
}
