import { CHIP_TUNE, type ChipNote, type Instrument, speedAt } from "./chip_tune.ts";
import { playThrough } from "./mixer.ts";
import { hertz } from "./pitch.ts";
import { createNoise, createTrack, type Track } from "./track.ts";

/** `held` is the share of the peak that is left after `decay` seconds. */
const ENVELOPES: Readonly<Record<Instrument, { peak: number; held: number; decay: number }>> = {
  lead: { peak: 0.085, held: 0.6, decay: 0.2 },
  arpeggio: { peak: 0.055, held: 0.3, decay: 0.1 },
  bass: { peak: 0.13, held: 0.8, decay: 0.1 },
  kick: { peak: 0.24, held: 0, decay: 0.14 },
  snare: { peak: 0.2, held: 0, decay: 0.14 },
  hat: { peak: 0.08, held: 0, decay: 0.04 },
};

const ATTACK = 0.002;
/** Each note dies within its own length, so that a repeated one is heard twice. */
const RELEASE = 0.025;
const VIBRATO_AFTER = 0.2;

/** A pulse that is high for a quarter of each cycle, built from its harmonics. */
function createPulse(context: BaseAudioContext): PeriodicWave {
  const real = Array.from({ length: 32 }, (_, n) => n && Math.sin(n * Math.PI / 4) / n);
  return new PeriodicWave(context, { real });
}

/** Rocks the pitch of a long note six times a second, as a chip's driver would. */
function addVibrato(detune: AudioParam, from: number, until: number): void {
  detune.setValueAtTime(0, from);
  for (let time = from + 1 / 24, cents = 20; time < until; time += 1 / 12, cents = -cents) {
    detune.linearRampToValueAtTime(cents, time);
  }
}

export function createChip(output: AudioNode): Track {
  const { context } = output;
  const noise = createNoise(context, { seconds: 0.2, channels: 1 });
  const pulse = createPulse(context);
  function filter(type: BiquadFilterType, frequency: number, Q: number): AudioNode {
    const node = new BiquadFilterNode(context, { type, frequency, Q });
    node.connect(output);
    return node;
  }
  // Bare squares tire the ear within a minute, so their top is taken off.
  const tones = filter("lowpass", 6000, -3);
  const inputs: Partial<Record<Instrument, AudioNode>> = {
    snare: filter("bandpass", 2200, 0.5),
    hat: filter("highpass", 7000, -3),
  };

  function createSource(note: ChipNote, time: number, end: number): AudioScheduledSourceNode {
    const frequency = hertz(note.key);
    switch (note.instrument) {
      case "lead": {
        const lead = new OscillatorNode(context, { type: "square", frequency });
        addVibrato(lead.detune, time + VIBRATO_AFTER, end);
        return lead;
      }
      case "arpeggio":
        return new OscillatorNode(context, { periodicWave: pulse, frequency });
      case "bass":
        return new OscillatorNode(context, { type: "triangle", frequency });
      case "kick": {
        const kick = new OscillatorNode(context, { type: "triangle", frequency: 220 });
        kick.frequency.setTargetAtTime(45, time, 0.02);
        return kick;
      }
      case "snare":
      case "hat":
        return new AudioBufferSourceNode(context, { buffer: noise });
    }
  }

  function play(note: ChipNote, time: number, speed: number): void {
    const end = time + note.duration / speed;
    const { peak, held, decay } = ENVELOPES[note.instrument];
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time)
      .linearRampToValueAtTime(peak, time + ATTACK)
      .setTargetAtTime(peak * held, time + ATTACK, decay / 3)
      .setTargetAtTime(0, end - RELEASE, RELEASE / 5);
    const source = createSource(note, time, end);
    playThrough(source, [envelope], inputs[note.instrument] ?? tones);
    source.start(time);
    source.stop(end);
  }

  return createTrack(context, CHIP_TUNE, play, speedAt);
}
