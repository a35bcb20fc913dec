/** Holds the bundled page, its libraries included, to the oldest browsers that we promise. */
import { bundleClient, bundleServiceWorker } from "../../build/bundle.ts";
import { toBytes } from "../../files.ts";
import { tooNewInScripts } from "./script.ts";
import { tooNewInStyles } from "./styles.ts";

/** What the page may use although some of the browsers lack it, and why it can. */
const ALLOWED: Readonly<Record<string, readonly string[]>> = {
  "It is tested for first": [
    "setImmediate",
    "Error.captureStackTrace",
    "navigator.share",
    ".moveBefore()",
    ".toBase64()",
    ".fromBase64()",
  ],
  "Preact's signals only store a function under it": ["Symbol.dispose"],
  "Kaboom offers it, and we never ask": [
    ".requestPointerLock()",
    "document.exitPointerLock",
    "document.pointerLockElement",
  ],
  "It means nothing on a touch screen": ["cursor", "resize"],
  "It only polishes": [
    "content-visibility",
    "forced-color-adjust",
    "print-color-adjust",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
  ],
};

/**
 * The chunks of PDF.js and mammoth. They bring, test for or never reach what is too new, as
 * features/lists/editor_browser_test.ts shows by reading files with it deleted.
 */
const FILE_LIBRARIES = /file_worker-(?:pdfjs|lib)-/;

/** A message for each feature that the page uses and may not. */
export async function tooNewFeatures(): Promise<string[]> {
  const { files, laterStyles } = await bundleClient({});
  const worker = await bundleServiceWorker({ id: "", files: [], onDemand: [], languages: [] });
  const textsOf = (ending: string) =>
    Object.entries(files).filter(([path]) => path.endsWith(ending) && !FILE_LIBRARIES.test(path))
      .map(([, content]) => new TextDecoder().decode(toBytes(content)));
  const allowed = Object.values(ALLOWED).flat();
  return [
    ...tooNewInScripts([...textsOf(".js"), worker]),
    ...tooNewInStyles([...textsOf(".css"), laterStyles].join("")),
  ]
    .filter(([name]) => !allowed.includes(name.split(": ")[0] ?? name))
    .map(([name, browsers]) =>
      `The page uses ${name}, which is not in ${browsers.join(", ")}. Do without it, put a style ` +
      "under @supports, or give the reason why it is safe in scripts/check/browsers/mod.ts."
    );
}
