import { readyListsName } from "../../game/formats/ready_lists.ts";
import { readLanguages } from "../lists/languages.ts";
import { readReadyLists } from "../lists/ready_lists.ts";
import type { Step } from "./step.ts";

/** A file for each language, even one with no ready-made lists. */
export const readyListsStep: Step = {
  name: "ready_lists",
  inputs: ["data/languages", "scripts/build/ready_lists.ts", "game/formats/ready_lists.ts"],
  make: () =>
    Promise.resolve(Object.fromEntries(
      readLanguages().map((
        { code },
      ) => [readyListsName(code), JSON.stringify(readReadyLists(code))]),
    )),
};
