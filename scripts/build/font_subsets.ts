/** Cuts the typeface down to the characters of our languages, which saves a third of its bytes. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import { fromRoot } from "../paths.ts";
import type { Step } from "./cache.ts";
import { builtBy } from "./plugins.ts";

const FOLDER = "node_modules/@fontsource/atkinson-hyperlegible-next/files";
const FILES = [400, 700].map((weight) => `atkinson-hyperlegible-next-latin-${weight}-normal.woff2`);

/** Less the figures: this typeface's zero has a slash, and the system's ten match each other. */
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))
  .replace(/\d/g, "");
const ACCENTED = "àáâäçèéêëíîïñóôöœùúûü";

/** Any other character is drawn in the system's font. */
const CHARACTERS = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}ß\u00a0×·–—’“”„«»¡¿º…`;

const subsetsStep: Step = {
  name: "font_subsets",
  inputs: ["scripts/build/font_subsets.ts"],
  async make() {
    const { default: subsetFont } = await import("subset-font");
    const cut = async (name: string) => [
      name,
      await subsetFont(readFileSync(fromRoot(`${FOLDER}/${name}`)), CHARACTERS),
    ];
    return Object.fromEntries(await Promise.all(FILES.map(cut)));
  },
};

/** Makes a style sheet's `url("FONT.woff2?subset")` mean the smaller file. */
export const fontSubsets: Plugin = builtBy(
  subsetsStep,
  /\.woff2\?subset$/,
  (path) => basename(path, "?subset"),
);
