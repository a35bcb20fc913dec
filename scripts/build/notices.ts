import { listFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import type { Step } from "./step.ts";

/** Every licence and notice in one file, which the credits screen shows whole. */
export const noticesStep: Step = {
  name: "notices",
  inputs: ["LICENSE", "data/notices", "data/languages", "scripts/build/notices.ts"],
  make() {
    const paths = listFiles(fromRoot("data")).map((path) => `data/${path}`)
      .filter((path) => path.startsWith("data/notices/") || path.endsWith("/notice.txt"));
    const text = ["LICENSE", ...paths].map((path) => Deno.readTextFileSync(fromRoot(path)).trim());
    return Promise.resolve({ "notices.txt": `${text.join(`\n\n${"=".repeat(60)}\n\n`)}\n` });
  },
};
