/** Turns a picked file into text. Its libraries are large, so they are fetched only then. */
import { decodeFile } from "../../../formats/word_list/decode.ts";
import { checkListSize, cleanText } from "../../../formats/word_list/text.ts";
import { WordListError } from "../../../formats/word_list/types.ts";

addEventListener("message", async ({ data: file }: MessageEvent<File>) => {
  try {
    checkListSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    postMessage({
      text: cleanText(await decodeFile(bytes, () => postMessage({ isOpening: true }))),
    });
  } catch (error) {
    // A library that fails on a file says so by name, so any other error is that of its download.
    postMessage({ fault: error instanceof WordListError ? error.code : "not-loaded" });
  }
});
