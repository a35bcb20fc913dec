/** Keeps the mixer, the music and the effects as the page wants them. Loads only what is heard. */
import { type EffectPlayer, loadEffectPlayer } from "./effect.ts";
import { EFFECTS } from "./effects.ts";
import { createMixer, gainOf, glide, type Volumes } from "./mixer.ts";
import type { Track } from "./track.ts";

const TRACKS = {
  piano: async (output: AudioNode) => (await import("./piano.ts")).loadPiano(output),
  chip: async (output: AudioNode) => (await import("./chip.ts")).createChip(output),
};

export type TrackName = keyof typeof TRACKS;

/** The page may stall for nearly this many seconds with no gap in the music. */
const LOOK_AHEAD = 1;
const TOP_UP_MS = 200;
/** As long as the look-ahead, so that the notes already scheduled are the ones that fade. */
const FADE_OUT = LOOK_AHEAD;
const FADE_IN = 0.4;

export interface AudioSettings {
  readonly volumes: Volumes;
  readonly track?: TrackName;
  readonly level: number;
  readonly ducked?: boolean;
  readonly hidden?: boolean;
}

export interface Engine {
  follow(settings: AudioSettings): void;
  /** Call within a gesture, to start a context that the browser is holding back. */
  wake(): void;
  readonly playEffect: EffectPlayer;
}

/** These calls fail when the device is busy or gone; the next gesture tries again. */
function ignore(): void {}

export function createEngine(context: AudioContext, settings: AudioSettings): Engine {
  const mixer = createMixer(context, settings.volumes);
  const expected = Object.values(EFFECTS);
  const effectPlayer = onDemand(() => loadEffectPlayer(mixer.effects, expected), update);
  const decks = { piano: createDeck("piano"), chip: createDeck("chip") };
  let playing: TrackName | undefined;
  let startsAfresh = false;
  let timer: ReturnType<typeof setInterval> | undefined;

  function createDeck(name: TrackName): { fader: GainNode; track: () => Track | undefined } {
    const fader = new GainNode(context, { gain: 0 });
    fader.connect(mixer.music);
    return { fader, track: onDemand(() => TRACKS[name](fader), topUp) };
  }

  function topUp(): void {
    const track = playing && decks[playing].track();
    if (!track) return;
    if (startsAfresh) track.rewind();
    startsAfresh = false;
    track.playUntil(context.currentTime + LOOK_AHEAD, settings.level);
  }

  function isHeard(bus: "music" | "effects"): boolean {
    return !settings.hidden && gainOf(settings.volumes, bus) > 0;
  }

  function update(): void {
    mixer.set(settings.volumes, settings.ducked);
    if (isHeard("effects")) effectPlayer();
    const wanted = isHeard("music") ? settings.track : undefined;
    if (wanted === playing) return;
    if (playing) glide(decks[playing].fader, 0, FADE_OUT);
    if (wanted) glide(decks[wanted].fader, 1, FADE_IN);
    playing = wanted;
    clearInterval(timer);
    if (playing) timer = setInterval(topUp, TOP_UP_MS);
    topUp();
  }

  update();
  return {
    follow(next) {
      if (next.track !== settings.track) startsAfresh = next.track === "chip";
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

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 60_000;

/**
 * Something that is loaded when first asked for. The function returned gives it, or `undefined`
 * while it is on its way. `askAgain` is called when it has come, and also a while after a failure,
 * so that it is tried again only if it is still wanted.
 */
export function onDemand<T>(load: () => Promise<T>, askAgain: () => void): () => T | undefined {
  let value: T | undefined;
  let busy = false;
  let retryMs = FIRST_RETRY_MS;

  function succeed(loaded: T): void {
    value = loaded;
    askAgain();
  }

  function fail(): void {
    setTimeout(() => {
      busy = false;
      askAgain();
    }, retryMs);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  return () => {
    if (!busy) {
      busy = true;
      load().then(succeed, fail);
    }
    return value;
  };
}
