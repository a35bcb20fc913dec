import assert from "node:assert/strict";
import { test } from "node:test";
import { deno } from "../deno.ts";
import { writeFiles } from "../files.ts";
import { tempFolder } from "./folder.ts";
import { selectTests } from "./selection.ts";

const FILES = ["a/quick_test.ts", "a/one_browser_test.ts", "b/two_slow_test.ts"];

for (
  const [args, expected] of [
    [[], ["a/quick_test.ts"]],
    [["--fail-fast"], ["a/quick_test.ts"]],
    [["--all"], FILES],
    [["a"], ["a/quick_test.ts", "a/one_browser_test.ts"]],
    [["--fail-fast", "b/two_slow_test.ts"], ["b/two_slow_test.ts"]],
    [["--filter=one"], ["a/one_browser_test.ts"]],
  ]
) {
  test(`test ${args.join(" ")} runs ${expected.join(", ")}`, async () => {
    using folder = tempFolder();
    const sources = FILES.map((path) => [path, `Deno.test("${path}", () => {});`]);
    writeFiles(folder.path, Object.fromEntries(sources));
    const command = ["test", "--no-check", "--reporter=tap", ...selectTests(args)];
    const report = new TextDecoder().decode(
      (await deno(command, { cwd: folder.path }).output()).stdout,
    );
    assert.deepEqual(FILES.filter((path) => report.includes(`- ${path}`)), expected);
  });
}
