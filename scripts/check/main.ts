import { runDeno } from "../deno.ts";
import { listFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { tooNewFeatures } from "./browsers/mod.ts";
import { findCircles } from "./circles.ts";
import { importsOf, isTest, wrongImports } from "./imports.ts";
import { catalogueFaults, messagesIn } from "./messages.ts";

// The AssemblyScript compiler checks wasm/assembly itself, in every build.
const sources = ["game", "scripts", "wasm"]
  .flatMap((folder) => listFiles(fromRoot(folder)).map((path) => `${folder}/${path}`))
  .filter((path) => /\.tsx?$/.test(path) && !isTest(path) && !path.startsWith("wasm/assembly/"));

function checkImports(): boolean {
  const texts = sources.map((path) => [path, Deno.readTextFileSync(fromRoot(path))] as const);
  const faults = [
    ...texts.flatMap(([path, text]) => wrongImports(path, text)),
    ...findCircles(new Map(texts.map(([path, text]) => [path, importsOf(path, text)]))),
  ];
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

function checkMessages(): boolean {
  const read = (path: string) => Deno.readTextFileSync(fromRoot(path));
  const client = sources.filter((path) => path.startsWith("game/client/"));
  const used = new Set(client.map(read).flatMap(messagesIn));
  const folder = "game/client/platform/catalogues";
  const faults = listFiles(fromRoot(folder)).map((name) => `${folder}/${name}`).flatMap((path) =>
    catalogueFaults(used, JSON.parse(read(path))).map((fault) => `${path} ${fault}`)
  );
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

async function checkBrowsers(): Promise<boolean> {
  const faults = await tooNewFeatures().catch((error) => [`The page does not bundle: ${error}`]);
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

const results = {
  format: await runDeno(["fmt", "--check"]),
  lint: await runDeno(["lint"]),
  types: await runDeno(["check", "--quiet", ...sources]),
  imports: checkImports(),
  messages: checkMessages(),
  browsers: await checkBrowsers(),
};
for (const [name, passed] of Object.entries(results)) {
  console.log(`${name}: ${passed ? "ok" : "FAILED"}`);
}
Deno.exit(Object.values(results).every(Boolean) ? 0 : 1);
