/** Turns a list's file into text, on a thread that can be ended if that takes too long. */
import { parentPort, workerData } from "node:worker_threads";
import { decodeFile } from "../../game/formats/word_list/decode.ts";

export type Message =
  | { readonly status: "opening" }
  | { readonly status: "decoded"; readonly text: string }
  | { readonly status: "failed"; readonly message: string };

const post = (message: Message): void => parentPort?.postMessage(message);

decodeFile(workerData, () => post({ status: "opening" })).then(
  (text) => post({ status: "decoded", text }),
  ({ message }: Error) => post({ status: "failed", message }),
);
