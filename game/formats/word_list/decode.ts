/** A file's bytes as text. The detector is large, so the page loads this only for a picked file. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { type FileKind, WordListError } from "./types.ts";

/** The encodings that lists are saved in: the detector's name for each, and the web's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "windows-1252": "windows-1252",
};

const PASTE = "Copy its words and paste them, or save them as plain text (.txt).";
const SAVE_AS_CSV = "Copy its column of words and paste it, or save it as CSV (.csv).";
const UNPACK = "Unpack it and use the list inside.";

/** By MIME type. Others are not believed: to the detector, a list that starts BMX is a bitmap. */
const OTHER_FILES: readonly [RegExp, FileKind, string][] = [
  [/pdf$/, "pdf", `This is a PDF file. ${PASTE}`],
  [/spreadsheetml/, "spreadsheet", `This is an Excel workbook. ${SAVE_AS_CSV}`],
  [/presentationml/, "document", `This is a PowerPoint presentation. ${PASTE}`],
  [/wordprocessingml/, "document", `This is a Word document. ${PASTE}`],
  [/opendocument\.spreadsheet/, "spreadsheet", `This is a spreadsheet (.ods). ${SAVE_AS_CSV}`],
  [/opendocument/, "document", `This is an OpenDocument file. ${PASTE}`],
  [/\/zip$/, "archive", `This is a zip archive. ${UNPACK}`],
  [/gzip$/, "archive", `This is a gzip archive. ${UNPACK}`],
  [
    /^image\/(?:png|jpeg|gif|webp|hei)/,
    "picture",
    "This is a picture. Type its words in, or save them as plain text (.txt).",
  ],
];

/** Files that are text, but whose words are lost among markup. */
const MARKUP: readonly [RegExp, FileKind, string][] = [
  [/^\{\\rtf/, "document", `This is a rich text (RTF) document. ${PASTE}`],
  [/^\s*<(?:!doctype|html|\?xml)/i, "web-page", `This is a web page or an XML file. ${PASTE}`],
];

function refuse(kinds: typeof OTHER_FILES, text: string): void {
  const [, kind, message] = kinds.find(([pattern]) => pattern.test(text)) ?? [];
  if (message) throw new WordListError("not-text", message, kind);
}

/** Throws a `WordListError` that names the kind of file, if it is not a text file. */
export function decodeFile(bytes: Uint8Array): string {
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    // The one accent of a long list may be on its last line.
    maxBytes: Math.max(1, bytes.length),
  });
  refuse(OTHER_FILES, mimeType ?? "");
  const text = legacyHookDecode(bytes, ENCODINGS[encoding?.toLowerCase() ?? "utf-8"]);
  refuse(MARKUP, text);
  return text;
}
