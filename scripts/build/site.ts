import { basename } from "node:path";
import type { Release } from "../../game/client/platform/offline/release.ts";
import { editionFiles } from "../../game/formats/edition_files.ts";
import { type Files, readFiles } from "../files.ts";
import { indexLanguages } from "../lists/languages.ts";
import { DIST_DIR } from "../paths.ts";
import { bundleClient, bundleServiceWorker } from "./bundle.ts";
import { runStep } from "./cache.ts";
import { definitionsStep } from "./definitions.ts";
import { dictionaryStep } from "./dictionary.ts";
import { contentHash, writeDist } from "./dist.ts";
import { engineStep } from "./engine.ts";
import { iconsStep, makeManifest } from "./icons.ts";
import { musicStep } from "./music.ts";
import { noticesStep } from "./notices.ts";
import { makePage, withRelease } from "./page.ts";
import { readyListsStep } from "./ready_lists.ts";
import type { Step } from "./step.ts";

/** In order: a step may read what an earlier one made. */
const STEPS: readonly Step[] = [
  engineStep,
  dictionaryStep,
  definitionsStep,
  readyListsStep,
  musicStep,
  noticesStep,
  iconsStep,
];

/** A device keeps these steps' files as it fetches them, and all other files ahead of need. */
const ON_DEMAND: readonly Step[] = [dictionaryStep, definitionsStep, musicStep, iconsStep];

/** Large, and of use only to someone who picks a file or asks for a workbook. */
const FILE_TOOLS = ["assets/file_worker-", "assets/workbook_worker-"];

/** Builds what is stale, and writes the whole site to `dist/`. */
export async function buildSite(): Promise<void> {
  const languages = indexLanguages();
  const assets: Files = {};
  const folders: Record<string, string> = {};
  for (const step of STEPS) {
    const files = readFiles(await runStep(step));
    const folder = folders[step.name] = `assets/${step.name}-${contentHash(files)}`;
    for (const [path, content] of Object.entries(files)) assets[`${folder}/${path}`] = content;
  }
  const inDictionary = (name: string) => `${folders.dictionary}/${name}`;
  const dictionaries = Object.entries(assets)
    .filter(([path]) => /\.(dawg|commonest\.txt)$/.test(path))
    .map(([path, { length }]) => [basename(path), length]);
  const icons = `${folders.icons}`;
  const bundle = await bundleClient({
    ASSET_FOLDERS: folders,
    DICTIONARY_BYTES: Object.fromEntries(dictionaries),
  });
  Object.assign(assets, bundle.files);

  const page = makePage(bundle, icons);
  const manifest = makeManifest(icons);
  const paths = Object.keys(assets).filter((path) => !path.endsWith(".map"));
  const onDemand = ON_DEMAND.map(({ name }) => `${folders[name]}/`);
  const release: Release = {
    // An asset's name stands for its content.
    id: contentHash({ page, manifest, paths: paths.join() }),
    files: [
      ...paths.filter((path) =>
        ![...onDemand, ...FILE_TOOLS].some((start) => path.startsWith(start))
      ),
      `${icons}/favicon.svg`,
      `${icons}/icon_32.png`,
    ],
    onDemand,
    languages: languages.map(({ code, edition }) => {
      // Dailies and unfinished runs go on in an older edition after a newer one is out.
      const editions = Array.from(
        { length: edition },
        (_, index) => editionFiles({ language: code, edition: index + 1 }),
      );
      return {
        code,
        prefix: editionFiles({ language: code, edition }).words.replace(/\d+\.dawg$/, ""),
        files: editions.flatMap(({ words, slurs }) => [words, slurs]).map(inDictionary),
      };
    }),
  };
  await writeDist(DIST_DIR, {
    ...assets,
    "manifest.webmanifest": manifest,
    "index.html": withRelease(page, release),
    "sw.js": await bundleServiceWorker(release),
  });
}
