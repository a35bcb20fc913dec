import { runDeno } from "../deno.ts";
import { fromRoot } from "../paths.ts";
import { tooNewFeatures } from "./browsers/mod.ts";
import { classFaults } from "./class_names.ts";
import { filesIn, findCircles, importsOf, sourcesIn, wrongImports } from "./imports.ts";
import { catalogueFaults, messagesIn } from "./messages.ts";

const sources = sourcesIn("game", "scripts", "wasm");

const CLIENT = "game/client";
const client = sources.filter((path) => path.startsWith(`${CLIENT}/`));

const read = (path: string) => Deno.readTextFileSync(fromRoot(path));
const textsOf = (paths: readonly string[]) => new Map(paths.map((path) => [path, read(path)]));

function report(faults: readonly string[]): boolean {
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

function importFaults(): string[] {
  const texts = [...textsOf(sources)];
  return [
    ...texts.flatMap(([path, text]) => wrongImports(path, text)),
    ...findCircles(new Map(texts.map(([path, text]) => [path, importsOf(path, text)]))),
  ];
}

function messageFaults(): string[] {
  const used = new Set(client.map(read).flatMap(messagesIn));
  return filesIn(`${CLIENT}/platform/catalogues`).flatMap((path) =>
    catalogueFaults(used, JSON.parse(read(path))).map((fault) => `${path} ${fault}`)
  );
}

function styleFaults(): Promise<string[]> {
  const sheets = filesIn(CLIENT).filter((path) => path.endsWith(".css"));
  return classFaults(textsOf(sheets), textsOf([...client, "index.html"]));
}

const results = {
  format: await runDeno(["fmt", "--check"]),
  lint: await runDeno(["lint"]),
  types: await runDeno(["check", "--quiet", ...sources]),
  imports: report(importFaults()),
  messages: report(messageFaults()),
  styles: report(await styleFaults()),
  browsers: report(await tooNewFeatures().catch((error) => [`The page does not bundle: ${error}`])),
};
for (const [name, passed] of Object.entries(results)) {
  console.log(`${name}: ${passed ? "ok" : "FAILED"}`);
}
Deno.exit(Object.values(results).every(Boolean) ? 0 : 1);
