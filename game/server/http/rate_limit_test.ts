import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_COUNTERS, RATE_LIMITS, RateLimiter } from "./rate_limit.ts";

test("more visitors than there are counters do not give back a day's quota", () => {
  const limiter = new RateLimiter(RATE_LIMITS, () => 1000);
  limiter.take("bytes", "192.0.2.1", RATE_LIMITS.bytes);
  limiter.take("seat", "first");
  for (let seat = 0; seat < MAX_COUNTERS; seat++) limiter.take("seat", String(seat));
  assert.equal(limiter.allows("bytes", "192.0.2.1"), false);
  assert.equal(limiter.allows("seat", "first", RATE_LIMITS.seat), true, "the lightest are dropped");
});
