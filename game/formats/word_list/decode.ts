/** A file's bytes as text. The detector is large, so the page loads this only for a picked file. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { namesIn, refuseDamaged } from "./files/document.ts";
import { WordListError, type WordListFault } from "./types.ts";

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
const OTHER_FILES: readonly [RegExp, WordListFault, string][] = [
  [/presentationml/, "document", `This is a PowerPoint presentation. ${PASTE}`],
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
const MARKUP: readonly [RegExp, WordListFault, string][] = [
  [/^\{\\rtf/, "document", `This is a rich text (RTF) document. ${PASTE}`],
  [/^\s*<(?:!doctype|html|\?xml)/i, "web-page", `This is a web page or an XML file. ${PASTE}`],
];

function refuse(kinds: typeof OTHER_FILES, text: string): void {
  for (const [pattern, kind, message] of kinds) {
    if (pattern.test(text)) throw new WordListError(kind, message);
  }
}

type Reader = { read(bytes: Uint8Array): Promise<string> };

/** Each library is loaded only for a file of its kind. */
function readerFor(bytes: Uint8Array, mimeType: string): Promise<Reader> | undefined {
  if (mimeType.endsWith("pdf")) return import("./files/pdf.ts");
  // The detector sees only the first parts of a zip file.
  const names = /\/zip$|officedocument/.test(mimeType) ? namesIn(bytes) : [];
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return import("./files/word.ts");
  return names.includes("xl/workbook.xml") ? import("./files/excel.ts") : undefined;
}

/**
 * The text of a text, Word, Excel or PDF file. Throws a `WordListError` that names any other kind.
 * `onOpening` is told when a library starts: it cannot be interrupted, so run this in a worker,
 * and end that after `DOCUMENT_LIMITS.seconds`.
 */
export async function decodeFile(bytes: Uint8Array, onOpening?: () => void): Promise<string> {
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    // The one accent of a long list may be on its last line.
    maxBytes: Math.max(1, bytes.length),
  });
  const reader = await readerFor(bytes, mimeType ?? "");
  if (reader) {
    onOpening?.();
    return await reader.read(bytes).catch(refuseDamaged);
  }
  refuse(OTHER_FILES, mimeType ?? "");
  const text = legacyHookDecode(bytes, ENCODINGS[encoding?.toLowerCase() ?? "utf-8"]);
  refuse(MARKUP, text);
  return text;
}
