import { CURRENT_EDITION } from "../../game/rules/lexicon.ts";
import { readFiles } from "../files.ts";
import { DIST_DIR, fromRoot } from "../paths.ts";
import { type Bundle, bundleClient } from "./bundle.ts";
import { runStep } from "./cache.ts";
import { dictionaryStep } from "./dictionary.ts";
import { contentHash, writeDist } from "./dist.ts";
import { engineStep } from "./engine.ts";
import { musicStep } from "./music.ts";
import { noticesStep } from "./notices.ts";
import type { Files, Step } from "./step.ts";

/** In order: a step may read what an earlier one made. */
const STEPS: readonly Step[] = [engineStep, dictionaryStep, musicStep, noticesStep];

/** Builds what is stale, and writes the whole site to `dist/`. */
export async function buildSite(): Promise<void> {
  const site: Files = {};
  const folders: Record<string, string> = {};
  for (const step of STEPS) {
    const files = readFiles(await runStep(step));
    const folder = folders[step.name] = `assets/${step.name}-${contentHash(files)}`;
    for (const [path, content] of Object.entries(files)) site[`${folder}/${path}`] = content;
  }
  const bundle = await bundleClient({
    ASSET_FOLDERS: folders,
    DICTIONARY_BYTES: site[`${folders.dictionary}/english-${CURRENT_EDITION}.dawg`]?.length,
  });
  await writeDist(DIST_DIR, { ...site, ...bundle.files, "index.html": makePage(bundle) });
}

function makePage({ script, preloads, styles }: Bundle): string {
  const tags = [
    `<link rel="stylesheet" href="${styles}">`,
    ...preloads.map((path) => `<link rel="modulepreload" href="${path}">`),
    `<script type="module" src="${script}"></script>`,
  ];
  return Deno.readTextFileSync(fromRoot("index.html"))
    .replace("<!-- The build links the scripts and styles here. -->", tags.join("\n    "));
}
