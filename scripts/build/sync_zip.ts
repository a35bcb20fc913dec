import type { Plugin } from "esbuild";
import { ROOT } from "../paths.ts";

const NAMESPACE = "sync-zip";

const FFLATE = `
  import { zipSync } from "fflate";
  export { strToU8, zipSync } from "fflate";
  export const zip = (files, done) => done(null, zipSync(files));
`;

/**
 * fflate's `zip` hands each part over 160 KB to a worker made from a blob, which the page's policy
 * forbids. The workbook is written in a worker already, so there it can zip in one go.
 */
export const syncZip: Plugin = {
  name: NAMESPACE,
  setup(build): void {
    build.onResolve(
      { filter: /^fflate$/ },
      ({ path, importer }) =>
        importer.includes("write-excel-file") ? { path, namespace: NAMESPACE } : undefined,
    );
    build.onLoad({ filter: /./, namespace: NAMESPACE }, () => ({
      contents: FFLATE,
      resolveDir: ROOT,
    }));
  },
};
