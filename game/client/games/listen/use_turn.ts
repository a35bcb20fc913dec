import type { Listen, ListenState } from "../../../rules/listen/state.ts";
import { useLive } from "../../play/hooks.ts";
import type { Run } from "../../play/run.ts";

/** The run's state. The component is drawn again whenever the turn moves on. */
export function useTurn(run: Run<Listen>): ListenState {
  useLive(
    run,
    ({ phase, turns, turn }) => JSON.stringify([phase, turns, turn.hasTiles, turn.typed]),
  );
  return run.state;
}
