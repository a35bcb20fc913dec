import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../rules/rules.ts";
import type { Run } from "./run.ts";

/**
 * Asks `select` on every frame, and draws the component again only when the answer changes. The
 * state is changed in place, so select a number or a string, and from the state alone.
 */
export function useLive<G extends Game, T>(run: Run<G>, select: (state: G["state"]) => T): T {
  return useMemo(() =>
    computed(() => {
      void run.revision.value;
      return select(run.state);
    }), [run]).value;
}

/** Hears the run's events while the component is shown. */
export function useEvents<G extends Game>(
  run: Run<G>,
  listener: (event: G["event"]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => run.events.listen((event) => latest.current(event)), [run]);
}
