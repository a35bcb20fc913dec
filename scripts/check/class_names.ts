/**
 * Style sheets are global, so their names are held to the layers as imports are. A sheet defines a
 * class by a selector that names no other. Only one may, and only what may import it may use it.
 */
import { generate, parse, walk } from "css-tree";
import * as esbuild from "esbuild";
import { mayImport } from "./imports.ts";

/** Texts by their path in the project. */
type Texts = ReadonlyMap<string, string>;

const CLASS_ATTRIBUTE = /\bclass=("[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})/g;
const NAME = /[a-z][a-z\d-]*/g;

/** A line for each name that clashes, and for each class that no source could put on an element. */
export async function classFaults(sheets: Texts, sources: Texts): Promise<string[]> {
  const faults: string[] = [];
  const owners = new Map<string, string>();
  const components = [...sources].filter(([path]) => path.endsWith(".tsx"));
  const uses = new Map(components.map(([path, text]) => [path, classesSetIn(text)]));
  const isMentioned = mentionedIn([...sources.values()].join("\n"));
  for (const [path, text] of sheets) {
    const { defined, used } = await namesIn(text);
    uses.set(path, used);
    for (const name of defined) {
      if (owners.has(name)) faults.push(`${path} defines ${name}, as ${owners.get(name)} does`);
      else owners.set(name, path);
    }
    for (const name of used) {
      if (!isMentioned(name.slice(1))) faults.push(`${path} styles ${name}, which nothing has`);
    }
  }
  for (const [path, names] of uses) {
    for (const name of names) {
      const owner = owners.get(name);
      if (owner && !mayImport(path, owner)) {
        faults.push(`${path} uses ${name}, which is ${owner}'s`);
      }
    }
  }
  return faults;
}

async function namesIn(sheet: string): Promise<Record<"defined" | "used", Set<string>>> {
  const flat = await esbuild.transform(sheet, { loader: "css", supported: { nesting: false } });
  const [defined, used] = [new Set<string>(), new Set<string>()];
  walk(parse(flat.code), (node) => {
    if (node.type === "Atrule" && node.name === "keyframes" && node.prelude) {
      defined.add(`@keyframes ${generate(node.prelude)}`);
    }
    if (node.type !== "Selector") return;
    const classes = new Set(generate(node).match(/\.[a-z][\w-]*/g));
    for (const name of classes) used.add(name);
    if (classes.size === 1 && !generate(node).includes("#")) defined.add([...classes].join());
    return walk.skip;
  });
  return { defined, used };
}

/** The words in the strings of a source's `class` attributes. */
function classesSetIn(source: string): Set<string> {
  const strings = [...source.matchAll(CLASS_ATTRIBUTE)].flatMap(([, value = ""]) => [
    ...value.replace(/[=!]== "[^"]*"/g, "").match(/"[^"]*"/g) ?? [],
    ...value.replace(/[\w-]*\$\{[^}]*\}[\w-]*/g, "").match(/`[^`]*`/g) ?? [],
  ]);
  return new Set(strings.join().match(NAME)?.map((name) => `.${name}`));
}

/** A name counts if it stands whole in a string, or could be made as `icon-${name}` is. */
function mentionedIn(source: string): (name: string) => boolean {
  const strings = [/"[^"\n]*"/g, /`[^`\n]*`/g].flatMap((quoted) => source.match(quoted) ?? []);
  const words = new Set(strings.join().match(NAME));
  return (name) => {
    const [, start, end] = name.match(/^(.+)-(\w+)$/) ?? [];
    return words.has(name) || source.includes(`${start}-\${`) || source.includes(`}-${end}`);
  };
}
