import type { Release } from "../../game/client/platform/offline/release.ts";
import { editionFiles } from "../../game/formats/edition_files.ts";
import { type Files, listFiles, readFiles, under } from "../files.ts";
import { indexLanguages } from "../lists/languages.ts";
import { readyListFiles } from "../lists/ready_lists.ts";
import { DIST_DIR, fromRoot } from "../paths.ts";
import { bundleClient, bundleServiceWorker } from "./bundle.ts";
import { runStep } from "./cache.ts";
import { definitionsStep } from "./definitions.ts";
import { dictionaryStep } from "./dictionary.ts";
import { contentHash, writeDist } from "./dist.ts";
import { engineStep } from "./engine.ts";
import { ICONS_DIR, makeManifest } from "./icons.ts";
import { musicStep } from "./music.ts";
import { makePage, withRelease } from "./page.ts";

/** A device keeps these folders' files as it fetches them, and all other files ahead of need. */
const ON_DEMAND = ["dictionary", "definitions", "music", "icons"];

/** Large, and of use only to someone who picks a file or asks for a workbook. */
const FILE_TOOLS = ["assets/file_worker-", "assets/workbook_worker-"];

/** Every licence and notice in one text, which the credits screen shows whole. */
export function readNotices(): string {
  const paths = listFiles(fromRoot("data")).map((path) => `data/${path}`)
    .filter((path) => path.startsWith("data/notices/") || path.endsWith("/notice.txt"));
  const texts = ["LICENSE", ...paths].map((path) => Deno.readTextFileSync(fromRoot(path)).trim());
  return `${texts.join(`\n\n${"=".repeat(60)}\n\n`)}\n`;
}

/** Builds what is stale, and writes the whole site to `dist/`. */
export async function buildSite(): Promise<void> {
  const languages = indexLanguages();
  const parts = {
    engine: readFiles(await runStep(engineStep)),
    dictionary: readFiles(await runStep(dictionaryStep)),
    definitions: readFiles(await runStep(definitionsStep)),
    ready_lists: readyListFiles(),
    music: readFiles(await runStep(musicStep)),
    notices: { "notices.txt": readNotices() },
    icons: readFiles(ICONS_DIR),
  };
  const assets: Files = {};
  const folders: Record<string, string> = {};
  for (const [name, files] of Object.entries(parts)) {
    folders[name] = `assets/${name}-${contentHash(files)}`;
    Object.assign(assets, under(`${folders[name]}/`, files));
  }
  const inDictionary = (name: string) => `${folders.dictionary}/${name}`;
  const dictionaries = Object.entries(parts.dictionary)
    .flatMap(([name, { length }]) => /\.(dawg|commonest\.txt)$/.test(name) ? [[name, length]] : []);
  const icons = `${folders.icons}`;
  const bundle = await bundleClient({
    ASSET_FOLDERS: folders,
    DICTIONARY_BYTES: Object.fromEntries(dictionaries),
  });
  Object.assign(assets, bundle.files);

  const page = makePage(bundle, icons);
  const manifest = makeManifest(icons);
  const paths = Object.keys(assets).filter((path) => !path.endsWith(".map"));
  const onDemand = ON_DEMAND.map((name) => `${folders[name]}/`);
  const isKeptAhead = (path: string) =>
    ![...onDemand, ...FILE_TOOLS].some((start) => path.startsWith(start));
  const release: Release = {
    // An asset's name stands for its content.
    id: contentHash({ page, manifest, paths: paths.join() }),
    files: [...paths.filter(isKeptAhead), `${icons}/favicon.svg`, `${icons}/icon_32.png`],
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
