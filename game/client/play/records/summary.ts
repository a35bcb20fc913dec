export { summarise } from "./recorder.ts";
