import { runDeno } from "../deno.ts";
import { listFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { isTest, wrongImports } from "./imports.ts";

// The AssemblyScript compiler checks wasm/assembly itself, in every build.
const sources = ["game", "scripts", "wasm"]
  .flatMap((folder) => listFiles(fromRoot(folder)).map((path) => `${folder}/${path}`))
  .filter((path) => /\.tsx?$/.test(path) && !isTest(path) && !path.startsWith("wasm/assembly/"));

function checkImports(): boolean {
  const faults = sources.flatMap((path) =>
    wrongImports(path, Deno.readTextFileSync(fromRoot(path)))
  );
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}

const results = {
  format: await runDeno(["fmt", "--check"]),
  lint: await runDeno(["lint"]),
  types: await runDeno(["check", "--quiet", ...sources]),
  imports: checkImports(),
};
for (const [name, passed] of Object.entries(results)) {
  console.log(`${name}: ${passed ? "ok" : "FAILED"}`);
}
Deno.exit(Object.values(results).every(Boolean) ? 0 : 1);
