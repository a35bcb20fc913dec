//   music ─► duck ─► volume ─┐
//                            ├─► limiter ─► speakers
// effects ─────────► volume ─┘

/** Each from 0 to 1, as on a slider. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  set(volumes: Volumes, isMusicDucked?: boolean): void;
}

const DUCKED_GAIN = 0.3;

/** The gain for a slider. Squaring it makes equal steps sound about equal. */
export function gainOf(volumes: Volumes, bus: "music" | "effects"): number {
  return !volumes.muted && volumes[bus] > 0 ? Math.min(volumes[bus], 1) ** 2 : 0;
}

/** Moves a gain from wherever it is to within 1% of `value` in `seconds`, with no click. */
export function glide(node: GainNode, value: number, seconds: number): void {
  node.gain.setTargetAtTime(value, node.context.currentTime, seconds / 5);
}

/** Plays `source` through `chain`, then disconnects them all, so that nodes never pile up. */
export function playThrough(
  source: AudioScheduledSourceNode,
  chain: readonly AudioNode[],
  output: AudioNode,
): void {
  chain.reduce((from, to) => from.connect(to), source).connect(output);
  source.addEventListener("ended", () => [source, ...chain].forEach((node) => node.disconnect()));
}

export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
  });
  // A compressor adds gain of its own, 3.4 dB with these settings. This takes it off again.
  limiter.connect(new GainNode(context, { gain: 0.675 })).connect(context.destination);

  const duck = new GainNode(context);
  const music = new GainNode(context, { gain: gainOf(volumes, "music") });
  const effects = new GainNode(context, { gain: gainOf(volumes, "effects") });
  duck.connect(music).connect(limiter);
  effects.connect(limiter);

  return {
    music: duck,
    effects,
    set(volumes, isMusicDucked) {
      glide(duck, isMusicDucked ? DUCKED_GAIN : 1, 0.5);
      glide(music, gainOf(volumes, "music"), 0.1);
      glide(effects, gainOf(volumes, "effects"), 0.1);
    },
  };
}
