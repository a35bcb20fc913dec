export { DailyBoard } from "./run_board.tsx";
