import { AMERICAN, readyListsName } from "../../game/formats/ready_lists.ts";
import { readLanguages } from "../lists/languages.ts";
import { readReadyLists } from "../lists/ready_lists.ts";
import type { Step } from "./step.ts";

/** A file for each language, even one with no ready-made lists, and one in American spelling. */
export const readyListsStep: Step = {
  name: "ready_lists",
  inputs: [
    "data/languages",
    "scripts/build/ready_lists.ts",
    "scripts/lists/ready_lists.ts",
    "game/formats/ready_lists.ts",
  ],
  make() {
    const files = { [readyListsName(AMERICAN)]: JSON.stringify(readReadyLists("en", true)) };
    for (const { code } of readLanguages()) {
      files[readyListsName(code)] = JSON.stringify(readReadyLists(code));
    }
    return Promise.resolve(files);
  },
};
