/** Turns a picked file into text. Its detector is large, so it is fetched only then. */
import { decodeFile } from "../../../formats/word_list/decode.ts";
import { checkListSize, cleanText } from "../../../formats/word_list/text.ts";
import { type Decoding, failureOf } from "./reading.ts";

async function decode(file: File): Promise<Decoding> {
  checkListSize(file.size);
  const text = cleanText(decodeFile(new Uint8Array(await file.arrayBuffer())));
  return { status: "decoded", text };
}

addEventListener("message", async ({ data }: MessageEvent<File>) => {
  postMessage(await decode(data).catch(failureOf));
});
