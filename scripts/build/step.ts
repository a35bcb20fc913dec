export type { Step } from "./cache.ts";
