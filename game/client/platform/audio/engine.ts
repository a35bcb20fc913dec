import { type EffectPlayer, loadEffectPlayer } from "./effect_player.ts";
import { EFFECTS } from "./effects.ts";
import { createJukebox } from "./jukebox.ts";
import { createMixer, gainOf, type Volumes } from "./mixer.ts";
import { onDemand } from "./on_demand.ts";
import type { TrackName } from "./track.ts";

/** How the page wants things to sound. */
export interface Wishes {
  readonly volumes: Volumes;
  readonly track: TrackName | undefined;
  readonly level: number;
  readonly ducked: boolean;
  readonly hidden: boolean;
}

export interface Engine {
  follow(wishes: Wishes): void;
  /** Call within a gesture, to start a context that the browser is holding back. */
  wake(): void;
  readonly playEffect: EffectPlayer;
}

/** These calls fail when the device is busy or gone; the next gesture tries again. */
function ignore(): void {}

export function createEngine(context: AudioContext, initial: Wishes): Engine {
  let wishes = initial;
  const mixer = createMixer(context, wishes.volumes);
  const jukebox = createJukebox(mixer.music);
  const effectPlayer = onDemand(
    () => loadEffectPlayer(mixer.effects, Object.values(EFFECTS)),
    update,
  );

  function isHeard(bus: "music" | "effects"): boolean {
    return !wishes.hidden && gainOf(wishes.volumes, bus) > 0;
  }

  function update(): void {
    if (isHeard("effects")) effectPlayer();
    jukebox.setLevel(wishes.level);
    jukebox.play(isHeard("music") ? wishes.track : undefined);
  }

  mixer.duckMusic(wishes.ducked);
  update();

  return {
    follow(next) {
      if (next.volumes !== wishes.volumes) mixer.setVolumes(next.volumes);
      if (next.ducked !== wishes.ducked) mixer.duckMusic(next.ducked);
      if (next.track && next.track !== wishes.track) jukebox.rewind(next.track);
      if (next.hidden !== wishes.hidden) {
        (next.hidden ? context.suspend() : context.resume()).catch(ignore);
      }
      wishes = next;
      update();
    },
    wake() {
      if (!wishes.hidden && context.state !== "running") context.resume().catch(ignore);
    },
    playEffect(effect, options) {
      if (isHeard("effects") && context.state === "running") effectPlayer()?.(effect, options);
    },
  };
}
