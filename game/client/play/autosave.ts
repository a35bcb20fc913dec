import { useLayoutEffect, useRef } from "preact/hooks";
import { makeReplay } from "../../formats/replay.ts";
import { UNFINISHED_RUN } from "../../formats/saves/unfinished_run.ts";
import { Stored } from "../platform/stored.ts";
import type { Origin } from "./origin.ts";
import type { Run } from "./run.ts";

/** A crash loses no more play than this. A reload loses none. */
const SAVE_EVERY_MS = 1000;

export const unfinishedRun = new Stored(UNFINISHED_RUN);

/**
 * Keeps the run saved until it is over, or until it is given up by the function returned. So a run
 * that is left for a link, or by the Back button, can be taken up again.
 */
export function useAutosave(run: Run, origin: Origin): () => void {
  const isGivenUp = useRef(false);
  useLayoutEffect(() => {
    let saved = "";
    function save(): void {
      const replay = makeReplay(run.session.recording);
      if (replay !== saved) unfinishedRun.update(() => ({ replay, origin }));
      saved = replay;
    }
    save();
    const timer = setInterval(save, SAVE_EVERY_MS);
    addEventListener("pagehide", save);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", save);
      if (run.session.pace !== "over" && !isGivenUp.current) return save();
      // Another tab may have saved a run of its own since.
      unfinishedRun.update((stored) => stored?.replay === saved ? null : stored);
    };
  }, [run]);
  return () => isGivenUp.current = true;
}
