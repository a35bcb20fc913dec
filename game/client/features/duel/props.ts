import type { DuelView, SideView } from "../../../formats/api/duels.ts";
import type { Hand } from "../../../rules/hand/state.ts";
import type { Run } from "../../play/run.ts";
import type { Connection } from "./connection.ts";

/** A duel that has both its players. */
export interface DuelProps {
  readonly connection: Connection;
  readonly view: DuelView;
  readonly rival: SideView;
  readonly run: Run<Hand>;
  onLeave(): void;
}
