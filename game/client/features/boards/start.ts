export { startBoards } from "./sending.ts";
