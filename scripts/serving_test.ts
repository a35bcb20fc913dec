import assert from "node:assert/strict";
import { test } from "node:test";
import { parseServingArgs } from "./serving.ts";

test("only --host opens the server to the network, with or without an address", () => {
  const cases = [
    [[], undefined, 8000],
    [["--port", "0"], undefined, 0],
    [["--host"], "0.0.0.0", 8000],
    [["--host", "--port=81"], "0.0.0.0", 81],
    [["--host", "192.0.2.7"], "192.0.2.7", 8000],
  ];
  for (const [args, host, port] of cases) {
    const options = parseServingArgs("", args);
    assert.deepEqual([options.host, options.port], [host, port]);
  }
});

test("a wrong option is named", () => {
  assert.throws(() => parseServingArgs("", ["--port", "eighty"]), /--port .* "eighty"/);
  assert.throws(() => parseServingArgs("", ["--port", "70000"]), /0 to 65535/);
  assert.throws(() => parseServingArgs("", ["--prot", "80"]), /--prot/);
});
