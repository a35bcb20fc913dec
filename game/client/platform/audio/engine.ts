import { type EffectPlayer, loadEffectPlayer } from "./effect_player.ts";
import { EFFECTS } from "./effects.ts";
import { createJukebox } from "./jukebox.ts";
import { createMixer, gainOf, type Volumes } from "./mixer.ts";
import { onDemand } from "./on_demand.ts";
import type { TrackName } from "./track.ts";

/** How the page wants things to sound. */
export interface AudioSettings {
  readonly volumes: Volumes;
  readonly track: TrackName | undefined;
  readonly level: number;
  readonly ducked: boolean;
  readonly hidden: boolean;
}

export interface Engine {
  follow(settings: AudioSettings): void;
  /** Call within a gesture, to start a context that the browser is holding back. */
  wake(): void;
  readonly playEffect: EffectPlayer;
}

/** These calls fail when the device is busy or gone; the next gesture tries again. */
function ignore(): void {}

export function createEngine(context: AudioContext, initial: AudioSettings): Engine {
  let settings = initial;
  const mixer = createMixer(context, settings.volumes);
  const jukebox = createJukebox(mixer.music);
  const effectPlayer = onDemand(
    () => loadEffectPlayer(mixer.effects, Object.values(EFFECTS)),
    update,
  );

  function isHeard(bus: "music" | "effects"): boolean {
    return !settings.hidden && gainOf(settings.volumes, bus) > 0;
  }

  function update(): void {
    if (isHeard("effects")) effectPlayer();
    jukebox.setLevel(settings.level);
    jukebox.play(isHeard("music") ? settings.track : undefined);
  }

  mixer.duckMusic(settings.ducked);
  update();

  return {
    follow(next) {
      if (next.volumes !== settings.volumes) mixer.setVolumes(next.volumes);
      if (next.ducked !== settings.ducked) mixer.duckMusic(next.ducked);
      if (next.track && next.track !== settings.track) jukebox.rewind(next.track);
      if (next.hidden !== settings.hidden) {
        (next.hidden ? context.suspend() : context.resume()).catch(ignore);
      }
      settings = next;
      update();
    },
    wake() {
      if (!settings.hidden && context.state !== "running") context.resume().catch(ignore);
    },
    playEffect(effect, options) {
      if (isHeard("effects") && context.state === "running") effectPlayer()?.(effect, options);
    },
  };
}
