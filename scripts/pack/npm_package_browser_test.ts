/** Installs the package outside the checkout, and uses it as each kind of program would. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { parseTarGzip } from "nanotar";
import { publint } from "publint";
import { spawnServer } from "../../game/server/testing.ts";
import { LANGUAGES } from "../../game/rules/language.ts";
import { readFiles, writeFiles } from "../files.ts";
import { fromRoot } from "../paths.ts";
import { findChromium, findOnPath, launchChromium, skipWithout } from "../test/browser.ts";
import { copyCheckout } from "../test/checkout.ts";
import { tempFolder } from "../test/folder.ts";
import { hostFiles } from "../test/static_host.ts";
import { TARBALL, tarball } from "./npm_package.ts";
import { assertServesGame, outputOf } from "./testing.ts";

const skip = skipWithout(findOnPath(["npm"]) && findOnPath(["git"]), "It needs npm and git.") ||
  skipWithout(findChromium(), "It needs Chromium.");

/** Valid as JavaScript and as TypeScript. It prints `ANSWER`. */
const PROGRAM = `
  import { compileDictionary, DictionaryError, openDictionary, openEngine } from "letter-rain";
  import { define } from "letter-rain/definitions";
  const sizes = [];
  for (const language of ${JSON.stringify(LANGUAGES.map(({ code }) => code))}) {
    sizes.push((await openDictionary({ language })).size);
  }
  let isRefused = false;
  try {
    (await openEngine()).open(new Uint8Array(9));
  } catch (error) {
    isRefused = error instanceof DictionaryError;
  }
  console.log([
    (await openDictionary({ edition: 1 })).tier("common").longestFrom("vrire"),
    (await compileDictionary(["ñu", "uña"], { alphabet: "añu" })).wordsFrom("uñ"),
    (await define("mice"))?.formOf,
    (await openDictionary()).suggest("becos", { limit: 1 }),
    (await openDictionary({ language: "fr" })).spellings("ECOLE"),
    sizes.every((size) => size > 100_000) && isRefused,
  ].join(" "));`;
const ANSWER = "river ñu mouse because école true";

const ownWords = (from) => `
  import { compileDictionary, openDictionaryFile } from "${from}";
  console.log((await compileDictionary(["dog"])).words() + " " + (await openDictionaryFile("pets.dawg")).words());`;

let packing;
const pack = () => packing ??= tarball();

const run = (cwd, program, ...args) =>
  outputOf(new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1" } }));
const runTool = (cwd, path, ...args) => run(cwd, "node", fromRoot("node_modules", path), ...args);
const pageOf = (script) => `<!DOCTYPE html><script type="module" src="./${script}"></script>`;

const BUNDLERS = {
  async esbuild(cwd, entry, splitting = true) {
    const { outputFiles } = await esbuild.build({
      absWorkingDir: cwd,
      entryPoints: [entry],
      bundle: true,
      splitting,
      format: "esm",
      outdir: ".",
      write: false,
    }).finally(esbuild.stop);
    const files = outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]);
    return { ...Object.fromEntries(files), "index.html": pageOf(entry) };
  },
  async vite(cwd, entry) {
    writeFiles(cwd, { "index.html": pageOf(entry) });
    assert.doesNotMatch(await runTool(cwd, "vite/bin/vite.js", "build"), /externalized/);
    return readFiles(join(cwd, "dist"));
  },
};

/** The first thing that the site in `files` prints in a browser. */
async function printedBy(browser, files) {
  await using host = hostFiles({ ...files, "favicon.ico": "none" });
  await using page = await browser.newPage();
  const printed = new Promise((resolve, reject) => {
    page.on("console", (message) => resolve(message.text())).on("pageerror", reject);
  });
  await page.goto(host.url);
  return await printed;
}

async function install(cwd, source) {
  writeFiles(cwd, { "package.json": `{ "type": "module" }`, "main.js": PROGRAM });
  await run(cwd, "npm", "install", "--no-audit", "--prefer-offline", source);
  const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json")));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/letter-rain"]);
}

async function assertRuns(t, cwd) {
  await t.test("in Node and in Deno", async () => {
    assert.equal(await run(cwd, "node", "main.js"), `${ANSWER}\n`);
    assert.equal(await run(cwd, Deno.execPath(), "run", "--no-prompt", "main.js"), `${ANSWER}\n`);
  });

  await t.test("as the command line", async () => {
    const words = (...args) => run(cwd, "npx", "letter-rain", "words", ...args);
    writeFiles(cwd, { "my pets.txt": "cat\nrat\n" });
    await words("compile", "my pets.txt", "-o", "pets.dawg");
    assert.equal(await words("list", "--dictionary", "pets.dawg"), "cat\nrat\n");
    assert.match(await words("define", "mice"), /a form of mouse/);
    await assert.rejects(words("check"), /Usage: letter-rain words check/);
    const ofFolder = run(cwd, "sh", "-c", "node_modules/.bin/letter-rain words check - < .");
    await assert.rejects(ofFolder, /Cannot read -: it is a folder/);
  });

  await t.test("as the command line, with no Deno and no way to fetch one", async () => {
    const words = (...args) =>
      outputOf(
        new Deno.Command(findOnPath(["node"]), {
          args: ["node_modules/.bin/letter-rain", "words", ...args],
          cwd,
          env: { PATH: "" },
        }),
      );
    await words("compile", "my pets.txt", "--alphabet", "auto", "-o", "auto.dawg");
    assert.equal(await words("suggest", "ékole", "--language", "fr", "--limit", "1"), "école\n");
  });

  await t.test("as the game's server", () => assertCommandServes(cwd));
}

async function assertCommandServes(cwd, env) {
  const command = join(cwd, "node_modules/.bin/letter-rain");
  const server = await spawnServer(["--port", "0", "--data", "kv"], { cwd, env }, command);
  await assertServesGame(server);
  assert.ok(existsSync(join(cwd, "kv")));
  await assert.rejects(fetch(server.url), "Deno outlived the command");
}

test("the tarball installs and works", { skip }, async (t) => {
  using folder = tempFolder();
  await using browser = await launchChromium();
  const cwd = join(folder.path, "app");
  const packed = await pack();
  writeFiles(folder.path, { [TARBALL]: packed });
  await install(cwd, join(folder.path, TARBALL));
  await assertRuns(t, cwd);

  await t.test("with types", async () => {
    const mistake = `// @ts-expect-error\n(await openDictionary()).has(7);`;
    writeFiles(cwd, {
      "typed.ts": `${PROGRAM}\n${mistake}\n${ownWords("letter-rain/engine")}`
        .replace("compileDictionary, openDictionaryFile", "openDictionaryFile"),
    });
    await runTool(
      cwd,
      "@typescript/native-preview/bin/tsgo",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "typed.ts",
    );
    await run(cwd, Deno.execPath(), "check", "typed.ts");
  });

  await t.test("in a browser, through each bundler", async () => {
    for (const bundle of Object.values(BUNDLERS)) {
      assert.equal(await printedBy(browser, await bundle(cwd, "main.js")), ANSWER);
    }
  });

  await t.test("as the page in docs/dictionary.md", async () => {
    const [, html] = /```html\n(.*?)```/s.exec(
      readFileSync(fromRoot("docs/dictionary.md"), "utf8"),
    );
    writeFiles(cwd, { "index.html": html });
    await runTool(cwd, "vite/bin/vite.js", "build");
    await using host = hostFiles({ ...readFiles(join(cwd, "dist")), "favicon.ico": "none" });
    await using page = await browser.newPage();
    await page.goto(host.url);
    await page.waitForFunction(() => document.querySelector("input").oninput);
    await page.getByLabel("Letters").fill("rive?");
    assert.match(await page.getByRole("status").textContent(), /\briver\b/);
  });

  await t.test("publint finds nothing", async () => {
    const { messages } = await publint({ pack: { tarball: packed.buffer }, level: "warning" });
    assert.deepEqual(messages, []);
  });

  await t.test("a program with only its own words ships no others", async () => {
    writeFiles(cwd, {
      "own.js": ownWords("letter-rain"),
      "lean.js": ownWords("letter-rain/engine"),
    });
    assert.equal(await run(cwd, "node", "own.js"), "dog cat,rat\n");
    const sites = [
      await BUNDLERS.vite(cwd, "own.js"),
      await BUNDLERS.esbuild(cwd, "own.js", false),
      await BUNDLERS.esbuild(cwd, "lean.js"),
    ];
    for (const files of sites) {
      const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
      assert.ok(bytes < 100_000, `${bytes} bytes`);
      const pets = readFileSync(join(cwd, "pets.dawg"));
      assert.equal(await printedBy(browser, { ...files, "pets.dawg": pets }), "dog cat,rat");
    }
  });

  await t.test("with no Deno installed, the command fetches one", async () => {
    const bin = join(folder.path, "bin");
    mkdirSync(bin);
    for (const name of ["node", "npx", "sh"]) symlinkSync(findOnPath([name]), join(bin, name));
    await assertCommandServes(cwd, { PATH: bin });
  });
});

test("a git clone installs and works", { skip }, async (t) => {
  using folder = tempFolder();
  const [clone, cwd] = ["clone", "app"].map((name) => join(folder.path, name));
  // With the build's cache, to save time. deploy_slow_test.ts builds from nothing.
  copyCheckout(clone, [".build", "dist"]);
  const git = (...args) => run(clone, "git", "-c", "user.name=Test", "-c", "user.email=", ...args);
  await git("init");
  await git("add", "--force", ".");
  await git("commit", "--no-gpg-sign", "--message", "Test");
  await install(cwd, `git+${pathToFileURL(clone)}`);
  await assertRuns(t, cwd);

  await t.test("with the tarball's very files, so the bundlers and the types work too", async () => {
    const installed = readFiles(join(cwd, "node_modules/letter-rain"));
    const packed = await parseTarGzip(await pack());
    const pathOf = ({ name }) => name.replace("package/", "");
    assert.deepEqual(Object.keys(installed), packed.map(pathOf).sort());
    const changed = packed.filter((file) =>
      Buffer.compare(file.data ?? Buffer.of(), installed[pathOf(file)])
    );
    assert.deepEqual(changed.map(pathOf), ["package.json"]);
    const { scripts: _, ...manifest } = JSON.parse(
      new TextDecoder().decode(installed["package.json"]),
    );
    assert.deepEqual(manifest, JSON.parse(changed[0].text));
  });
});
