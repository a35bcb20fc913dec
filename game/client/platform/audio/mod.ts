/**
 * Music and sound effects. Every function may be called at any time: what is asked for before the
 * first gesture takes hold after it, and where there is no Web Audio nothing happens.
 *
 * @module
 */

import type { Effect } from "./effect.ts";
import type { EffectOptions } from "./effect_player.ts";
import { type AudioSettings, createEngine, type Engine } from "./engine.ts";
import { onGesture } from "./gesture.ts";
import type { Volumes } from "./mixer.ts";
import type { TrackName } from "./track.ts";

export type { Effect, Voice } from "./effect.ts";
export { hertz } from "./pitch.ts";
export type { EffectOptions, TrackName, Volumes };

let engine: Engine | undefined;
let settings: AudioSettings = {
  volumes: { music: 1, effects: 1, muted: false },
  track: undefined,
  level: 1,
  ducked: false,
  hidden: false,
};

function change(changes: Partial<AudioSettings>): void {
  settings = { ...settings, ...changes };
  engine?.follow(settings);
}

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    return undefined; // No Web Audio, or no device: the game goes on in silence.
  }
}

/** Call once, as the page loads. Sound starts with the first touch, key or click. */
export function startAudio(): void {
  // Later gestures count too: after a phone call, iOS wants another before it sounds again.
  onGesture(() => {
    const context = engine ? undefined : openContext();
    if (context) engine = createEngine(context, settings);
    engine?.wake();
  });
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
