import type { VNode } from "preact";
import type { Hand } from "../../../rules/hand/state.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { HandOver } from "./hand_over.tsx";
import { Review } from "./review.tsx";
import { Table } from "./table.tsx";

export function HandHud({ run }: RunProps<Hand>): VNode {
  const phase = useLive(run, (state) => state.phase);
  // Each attempt starts with a table, or a panel, of its own.
  const attempt = useLive(run, (state) => state.earlier.length);
  if (phase === "playing") return <Table key={attempt} run={run} />;
  if (phase === "hand-over") return <HandOver key={attempt} run={run} />;
  return <Review key={attempt} run={run} />;
}
