import {
  DAMPING,
  type PianoNote,
  type PianoScore,
  sampleFile,
  sampleFor,
  SCORE_FILE,
} from "../../../formats/piano_score.ts";
import { fetchAsset } from "../assets.ts";
import { playThrough } from "./mixer.ts";
import { hertz } from "./pitch.ts";
import { createNoise, createTrack, type Track } from "./track.ts";

interface Sample {
  readonly buffer: AudioBuffer;
  /** Seconds before the hammer lands. It differs by recording, and by each browser's decoder. */
  readonly silence: number;
}

/** The hardest stroke in the piece. */
const FORTE = 90;
const FORTE_GAIN = 1.1;
const ROOM_SECONDS = 1.8;
const ROOM_GAIN = 0.5;
/** A note that outlasts its recording fades out over the end of it. */
const RUN_OUT_SECONDS = 1.5;

async function loadSample(context: BaseAudioContext, key: number): Promise<[number, Sample]> {
  const response = await fetchAsset("music", sampleFile(key));
  const buffer = await context.decodeAudioData(await response.arrayBuffer());
  const opening = buffer.getChannelData(0).subarray(0, buffer.sampleRate / 4).map(Math.abs);
  const peak = opening.reduce((a, b) => Math.max(a, b));
  const onset = opening.findIndex((level) => level > peak / 50) / buffer.sampleRate;
  return [key, { buffer, silence: Math.max(0, onset - 0.002) }];
}

/** Gives the node to play into. To an echo, a room is much like a burst of noise dying away. */
function createRoom(output: AudioNode): AudioNode {
  const { context } = output;
  const shape = { seconds: ROOM_SECONDS, channels: 2 };
  const buffer = createNoise(context, shape, (progress) => 0.001 ** progress);
  const input = new GainNode(context);
  input.connect(output);
  input.connect(new DelayNode(context, { delayTime: 0.02 }))
    .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 3500 }))
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: ROOM_GAIN }))
    .connect(output);
  return input;
}

/** Downloads Clair de Lune and the piano to play it on. */
export async function loadPiano(output: AudioNode): Promise<Track> {
  const { context } = output;
  // The build made this file with this page, and its address is a hash of its content.
  const score: PianoScore = await (await fetchAsset("music", SCORE_FILE)).json();
  const samples = new Map(
    await Promise.all(score.sampledKeys.map((key) => loadSample(context, key))),
  );
  const room = createRoom(output);

  function strike(note: PianoNote, time: number): void {
    const { key, rate: playbackRate } = sampleFor(note.key, score.sampledKeys);
    const sample = samples.get(key);
    if (!sample) return;
    const source = new AudioBufferSourceNode(context, { buffer: sample.buffer, playbackRate });

    // A soft stroke is duller as well as quieter. The range is narrower than a concert's, so that
    // the quiet bars can still be heard under a game.
    const force = note.velocity / FORTE;
    const frequency = Math.min(2 * hertz(note.key) + 9000 * force ** 2, context.sampleRate / 2);
    const tone = new BiquadFilterNode(context, { type: "lowpass", frequency, Q: -3 });
    const damper = new GainNode(context, { gain: FORTE_GAIN * force });

    const available = (sample.buffer.duration - sample.silence) / playbackRate;
    const end = Math.min(note.duration + DAMPING, available);
    const fade = end < note.duration ? Math.min(RUN_OUT_SECONDS, end / 2) : DAMPING;
    damper.gain.setTargetAtTime(0, time + end - fade, fade / 5);

    playThrough(source, [tone, damper], room);
    source.start(time, sample.silence);
    source.stop(time + end);
  }

  return createTrack(context, score, strike);
}
