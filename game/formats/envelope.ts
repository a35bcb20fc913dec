import { FormatError } from "./format_error.ts";

/**
 * The wrapping of text that travels in a link: `<tag><version>-<length>-<checksum>-<body>`. The head
 * comes first, so text that a chat app cut short can be told from text that is damaged or newer.
 */
export interface Envelope {
  /** Lower-case letters that say what is inside. */
  readonly tag: string;
  readonly version: number;
  /** What the contents are called in messages. */
  readonly noun: string;
  readonly maxBodyLength: number;
}

/** FNV-1a, in base 36. */
function checksum(text: string): string {
  let hash = 0x811c_9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x0100_0193);
  }
  return (hash >>> 0).toString(36);
}

export function wrap({ tag, version }: Envelope, body: string): string {
  return `${tag}${version}-${body.length}-${checksum(body)}-${body}`;
}

/** The body, and the version that wrote it. Whatever follows the body is ignored. */
export function unwrap(envelope: Envelope, text: string): { version: number; body: string } {
  const { tag, noun, maxBodyLength } = envelope;
  const cutShort = () => new FormatError("cut-short", `This ${noun} was cut short`);
  const damaged = () => new FormatError("damaged", `This ${noun} is damaged`);
  if (!text.startsWith(tag)) {
    throw tag.startsWith(text) ? cutShort() : new FormatError("damaged", `This is not a ${noun}`);
  }
  const rest = text.slice(tag.length);
  const version = Number(/^\d+(?=-)/.exec(rest)?.[0]);
  if (version > envelope.version) {
    throw new FormatError("newer", `This ${noun} is from a newer version of Letter Rain`);
  }
  const head = /^[1-9]\d*-(\d+)-([0-9a-z]+)-/.exec(rest);
  if (!head) throw /^\d*(-\d*(-[0-9a-z]*)?)?$/.test(rest) ? cutShort() : damaged();
  const length = Number(head[1]);
  if (length > maxBodyLength) {
    throw new FormatError("too-large", `This ${noun} is over ${maxBodyLength} characters long`);
  }
  const body = rest.slice(head[0].length, head[0].length + length);
  if (body.length < length) throw cutShort();
  if (checksum(body) !== head[2]) throw damaged();
  return { version, body };
}
