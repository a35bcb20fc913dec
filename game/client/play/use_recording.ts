import { useLayoutEffect } from "preact/hooks";
import type { Recorder } from "./recorder.ts";

/** Stops the recorder when its screen leaves the stack, after which the run cannot be played. */
export function useRecording(recorder: Recorder): void {
  useLayoutEffect(() => {
    const save = () => recorder.save();
    addEventListener("pagehide", save);
    const stopWatchingPauses = recorder.run.paused.subscribe(save);
    return () => {
      removeEventListener("pagehide", save);
      stopWatchingPauses();
      recorder.stop();
    };
  }, [recorder]);
}
