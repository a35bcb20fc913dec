/** Turns a picked file into text. Its libraries are large, so they are fetched only then. */
import { decodeFile } from "../../../formats/word_list/decode.ts";
import { checkListSize, cleanText } from "../../../formats/word_list/text.ts";
import { type Decoding, failureOf } from "./reading.ts";

async function decode(file: File): Promise<Decoding> {
  checkListSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = cleanText(await decodeFile(bytes, () => postMessage({ status: "opening" })));
  return { status: "decoded", text };
}

// A library that fails on a file says so by name, so any other error is that of its download.
addEventListener("message", async ({ data }: MessageEvent<File>) => {
  postMessage(await decode(data).catch((error) => failureOf(error, "not-loaded")));
});
