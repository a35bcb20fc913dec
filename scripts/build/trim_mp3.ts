// An MP3 is a row of frames, none of which needs a later one, so it can be cut short with no
// encoder and no loss. This reads only what the piano recordings are: MPEG-1 layer III, in stereo,
// after an ID3 tag, with a first frame of totals (the Xing frame).

const KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const SAMPLE_RATES = [44_100, 48_000, 32_000];
const SAMPLES_A_FRAME = 1152;
const ID3_HEADER_BYTES = 10;
/** Where things are in the Xing frame. */
const XING = { mark: 36, frames: 44, bytes: 48 };

function hasMark(file: Uint8Array, offset: number, mark: string): boolean {
  return String.fromCharCode(...file.subarray(offset, offset + mark.length)) === mark;
}

function withoutTag(file: Uint8Array): Uint8Array {
  if (!hasMark(file, 0, "ID3")) return file;
  const tagBytes = file.subarray(6, ID3_HEADER_BYTES).reduce((size, byte) => size << 7 | byte, 0);
  return file.subarray(ID3_HEADER_BYTES + tagBytes);
}

function frameAt(file: Uint8Array, offset: number): { bytes: number; seconds: number } {
  const [sync = 0, kind = 0, rates = 0] = file.subarray(offset, offset + 3);
  const kilobits = KILOBITS[rates >> 4];
  const sampleRate = SAMPLE_RATES[rates >> 2 & 3];
  if (sync !== 0xff || (kind & 0xfe) !== 0xfa || !kilobits || !sampleRate) {
    throw new Error(`Expected an MPEG-1 layer III frame at byte ${offset}`);
  }
  const seconds = SAMPLES_A_FRAME / sampleRate;
  const padding = rates >> 1 & 1;
  return { bytes: Math.floor(SAMPLES_A_FRAME * 125 * kilobits / sampleRate) + padding, seconds };
}

/** The first `seconds` of an MP3, rounded up to a whole frame; all of it, if it is shorter. */
export function trimMp3(file: Uint8Array, seconds: number): Uint8Array {
  const audio = withoutTag(file);
  if (!hasMark(audio, XING.mark, "Xing")) throw new Error("Expected an MP3 with a Xing frame");
  let end = frameAt(audio, 0).bytes;
  let frames = 0;
  for (let kept = 0; kept < seconds && end < audio.length; frames++) {
    const frame = frameAt(audio, end);
    end += frame.bytes;
    kept += frame.seconds;
  }

  // Decoders take the length from the totals.
  const trimmed = new Uint8Array(audio.subarray(0, end));
  const view = new DataView(trimmed.buffer);
  view.setUint32(XING.frames, frames);
  view.setUint32(XING.bytes, trimmed.length);
  return trimmed;
}
