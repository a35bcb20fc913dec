import type { VNode } from "preact";
import { boardOf } from "../../../formats/saves/scores.ts";
import { BoardTable } from "./board_table.tsx";
import { scores } from "./device_board.ts";

interface DeviceTableProps {
  readonly game: string;
  readonly board: string;
  readonly rows: number;
  /** The id of an entry to mark, and to show even if it is further down. */
  readonly mine?: string;
}

export function DeviceTable({ game, board, rows, mine }: DeviceTableProps): VNode {
  const shown = boardOf(scores.value, game, board)
    .map((entry, index) => ({ ...entry, place: index + 1 }))
    .filter(({ id, place }) => place <= rows || id === mine);
  return <BoardTable rows={shown} mine={mine} />;
}
