// The script of the page that the audio tests open. It is no part of the game.

import { createChip } from "./chip.ts";
import { loadEffectPlayer } from "./effect.ts";
import { EFFECTS } from "./effects.ts";
import type { TrackName } from "./engine.ts";
import { createMixer, type Volumes } from "./mixer.ts";
import { loadPiano } from "./piano.ts";

interface Take {
  readonly seconds: number;
  readonly sampleRate: number;
  readonly volumes?: Volumes;
  readonly track?: TrackName;
  readonly level?: number;
  readonly cues?: readonly { time: number; name: keyof typeof EFFECTS; semitones?: number }[];
}

/** Renders a take through the game's mixer. Gives both channels' floats in turn, as base 64. */
export async function render(take: Take): Promise<string> {
  const { seconds, sampleRate, cues = [] } = take;
  const context = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const mixer = createMixer(context, take.volumes ?? { music: 1, effects: 1, muted: false });
  const playEffect = await loadEffectPlayer(mixer.effects, []);
  const track = take.track && await { piano: loadPiano, chip: createChip }[take.track](mixer.music);

  // The clock is stopped wherever the game would have called in.
  const topUps = Array.from({ length: 2 * seconds }, (_, i) => i / 2);
  for (const time of new Set([...topUps, ...cues.map((cue) => cue.time)])) {
    context.suspend(time).then(() => {
      track?.playUntil(time + 1, take.level ?? 1);
      for (const cue of cues) if (cue.time === time) playEffect(EFFECTS[cue.name], cue);
      return context.resume();
    });
  }

  const sound = await context.startRendering();
  const bytes = await new Blob([sound.getChannelData(0), sound.getChannelData(1)]).bytes();
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
