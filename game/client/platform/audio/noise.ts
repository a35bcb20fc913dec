import { createRandom, nextUint32 } from "../../../rules/random.ts";

/** White noise that is the same every time, shaped by `envelope` from its start (0) to end (1). */
export function createNoise(
  context: BaseAudioContext,
  { seconds, channels }: { seconds: number; channels: number },
  envelope: (progress: number) => number = () => 1,
): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  const random = createRandom(1);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) {
      samples[i] = (nextUint32(random) / 2 ** 31 - 1) * envelope(i / length);
    }
  }
  return buffer;
}
