import { WordListError } from "./types.ts";

// Browsers and Deno both have it, but this folder is checked against the language alone.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const PASTE = "Copy its words and paste them, or save them as plain text (.txt).";
const SAVE_AS_CSV = "Copy its column of words and paste it, or save it as CSV (.csv).";

/** Files that are not plain text: how they start, a name inside them, and what to tell the user. */
const OTHER_FILES: readonly { start: RegExp; holds?: RegExp; message: string }[] = [
  { start: /^\s*%PDF-/, message: `This is a PDF file. ${PASTE}` },
  { start: /^\{\\rtf/, message: `This is a rich text (RTF) document. ${PASTE}` },
  {
    start: /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml)/i,
    message: `This is a web page or an XML file. ${PASTE}`,
  },
  ...[
    { holds: /xl\/workbook/, message: `This is an Excel workbook. ${SAVE_AS_CSV}` },
    { holds: /ppt\/presentation/, message: `This is a PowerPoint presentation. ${PASTE}` },
    { holds: /word\/document/, message: `This is a Word document. ${PASTE}` },
    { holds: /opendocument\.spreadsheet/, message: `This is a spreadsheet (.ods). ${SAVE_AS_CSV}` },
    { holds: /opendocument/, message: `This is an OpenDocument file. ${PASTE}` },
    { holds: /Index\/Document\.iwa/, message: `This is a Pages or Numbers document. ${PASTE}` },
    { message: "This is a zip archive. Unpack it and use the list inside." },
    // deno-lint-ignore no-control-regex -- a zip archive's signature
  ].map((kind) => ({ start: /^PK\x03\x04/, ...kind })),
  ...[
    { holds: /W\0o\0r\0d\0D\0o\0c/, message: `This is a Word document. ${PASTE}` },
    { holds: /W\0o\0r\0k\0b\0o\0o/, message: `This is an Excel workbook. ${SAVE_AS_CSV}` },
    { message: `This is a Word or Excel file. ${PASTE}` },
    // deno-lint-ignore no-control-regex -- the signature of Office files before 2007
  ].map((kind) => ({ start: /^\xd0\xcf\x11\xe0/, ...kind })),
  // deno-lint-ignore no-control-regex -- gzip's signature
  { start: /^\x1f\x8b/, message: "This is a gzip archive. Unpack it and use the list inside." },
  {
    start: /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyphei)/s,
    message: "This is a picture. Type its words in, or save them as plain text (.txt).",
  },
];

const HEAD_BYTES = 1024;
// deno-lint-ignore no-control-regex -- no text has these, and nearly every other file does
const BINARY = /[\0-\x08]/;
// deno-lint-ignore no-control-regex -- Word's soft return is U+000B, and DOS ends a file with U+001A
const LINE_END = /\r\n?|[\v\f\x1a\x85\u2028\u2029]/g;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

function refuseOtherFiles(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const kinds = OTHER_FILES.filter(({ start }) => start.test(head));
  if (kinds.length === 0) return;
  const whole = new TextDecoder("windows-1252").decode(bytes);
  const kind = kinds.find(({ holds }) => holds?.test(whole) ?? true);
  if (kind) throw new WordListError("not-text", kind.message);
}

/** UTF-16 shows itself by its byte order mark, or by the zero byte that each Latin letter has. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, HEAD_BYTES);
  const mostlyZero = (side: number): boolean =>
    head.filter((byte, index) => byte === 0 && index % 2 === side).length > head.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  refuseOtherFiles(bytes);
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !hasUtf8Mark }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The text of a list, with one kind of line end and of space, and nothing invisible. */
export function toText(source: Uint8Array | string): string {
  const text = typeof source === "string" ? source : decodeBytes(source);
  if (BINARY.test(text)) {
    throw new WordListError("not-text", "This is not plain text. Save the list as UTF-8 text.");
  }
  return text.replace(LINE_END, "\n").replace(INVISIBLE, "").replace(ODD_SPACE, " ");
}
