import assert from "node:assert/strict";
import { test } from "node:test";
import { call } from "./http.ts";

test("a request is tried though the browser believes itself offline", async (t) => {
  const page = {
    document: { baseURI: "https://school.test/" },
    location: new URL("https://school.test/"),
    navigator: { onLine: false },
  };
  for (const [name, value] of Object.entries(page)) {
    const before = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { value, configurable: true });
    t.after(() =>
      before ? Object.defineProperty(globalThis, name, before) : delete globalThis[name]
    );
  }
  t.mock.method(globalThis, "fetch", () => Promise.resolve(Response.json({ version: 1 })));
  assert.deepEqual(await call("scores"), { version: 1 });
});
