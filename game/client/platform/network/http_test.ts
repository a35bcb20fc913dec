import assert from "node:assert/strict";
import { test } from "node:test";
import french from "../catalogues/fr.json" with { type: "json" };
import { setCatalogue } from "../messages.ts";
import { apiErrorText } from "./api_errors.ts";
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

test("a refusal that has no message of its own is not shown in English to others", (t) => {
  const refusal = { error: "not-found", message: "There is no such entry." };
  assert.equal(apiErrorText(refusal), refusal.message);
  setCatalogue("fr", french);
  t.after(() => setCatalogue("en-GB", {}));
  assert.equal(apiErrorText(refusal), "Un problème est survenu sur le serveur.");
});
