import { memoryUsage } from "node:process";
import { collectGarbage } from "./timing.ts";

function bytesInUse(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = memoryUsage();
  return heapUsed + external;
}

/** How much more memory is in use while what `make` returns is alive. */
export function bytesHeldBy(make: () => unknown): number {
  const before = bytesInUse();
  const held = [make()];
  const after = bytesInUse();
  // Let go only now, so that it is not collected early.
  held.pop();
  return after - before;
}
