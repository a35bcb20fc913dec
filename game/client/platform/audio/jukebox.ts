import { glide } from "./mixer.ts";
import { onDemand } from "./on_demand.ts";
import type { Track, TrackName } from "./track.ts";

const LOADERS: Readonly<Record<TrackName, (output: AudioNode) => Promise<Track>>> = {
  piano: async (output) => (await import("./piano.ts")).loadPiano(output),
  chip: async (output) => (await import("./chip.ts")).createChip(output),
};

/** The page may stall for nearly this many seconds with no gap in the music. */
const LOOK_AHEAD = 1;
const TOP_UP_MS = 200;
/** As long as the look-ahead, so that the notes already scheduled are the ones that fade. */
const FADE_OUT = LOOK_AHEAD;
const FADE_IN = 0.4;

export interface Jukebox {
  /** Fades to a track, downloading it the first time, or to silence. */
  play(name: TrackName | undefined): void;
  setLevel(level: number): void;
  /** Has a track start afresh when it is next played, if it is one that does. */
  rewind(name: TrackName): void;
}

export function createJukebox(output: AudioNode): Jukebox {
  const { context } = output;
  const decks = { piano: createDeck("piano"), chip: createDeck("chip") };
  const toRewind = new Set<TrackName>();
  let playing: TrackName | undefined;
  let level = 1;
  let timer: ReturnType<typeof setInterval> | undefined;

  function createDeck(name: TrackName): { fader: GainNode; track: () => Track | undefined } {
    const fader = new GainNode(context, { gain: 0 });
    fader.connect(output);
    return { fader, track: onDemand(() => LOADERS[name](fader), topUp) };
  }

  function topUp(): void {
    if (!playing) return;
    const track = decks[playing].track();
    if (toRewind.delete(playing)) track?.rewind?.();
    track?.setLevel?.(level);
    track?.playUntil(context.currentTime + LOOK_AHEAD);
  }

  return {
    play(name) {
      if (name === playing) return;
      if (playing) glide(decks[playing].fader, 0, FADE_OUT);
      if (name) glide(decks[name].fader, 1, FADE_IN);
      playing = name;
      clearInterval(timer);
      if (name) timer = setInterval(topUp, TOP_UP_MS);
      topUp();
    },
    setLevel: (next) => void (level = next),
    rewind: (name) => void toRewind.add(name),
  };
}
