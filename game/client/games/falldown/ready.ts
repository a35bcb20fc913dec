import { useLayoutEffect } from "preact/hooks";
import type { Falldown } from "../../../rules/falldown/state.ts";
import type { Run } from "../../play/run.ts";

const READY_MS = 1000;

/**
 * A pause hides the ball, and may take a hand off the keys. So after one the game stands still,
 * at a speed of 0, until the player steers or a moment has passed.
 */
export function useReadyAfterPause(run: Run<Falldown>): void {
  useLayoutEffect(() => {
    let frame = 0;
    function waitUntil(time: number): void {
      run.speed = 0;
      frame = requestAnimationFrame(() => {
        if (performance.now() < time && run.state.steering === 0) waitUntil(time);
        else stopWaiting();
      });
    }
    function stopWaiting(): void {
      cancelAnimationFrame(frame);
      run.speed = 1;
    }
    const stopWatching = run.paused.subscribe((isPaused) => {
      stopWaiting();
      if (!isPaused && run.state.phase === "playing") waitUntil(performance.now() + READY_MS);
    });
    return () => {
      stopWatching();
      stopWaiting();
    };
  }, [run]);
}
