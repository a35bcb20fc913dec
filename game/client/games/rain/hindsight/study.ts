import { useLayoutEffect } from "preact/hooks";
import { type Hindsight, Study } from "../../../../players/rain/hindsight/mod.ts";
import type { Rain, Round } from "../../../../rules/rain/state.ts";
import type { Run } from "../../../play/run.ts";

const studies = new WeakMap<Round, Study>();

function studyOf({ session, state: { round } }: Run<Rain>): Study {
  const study = studies.get(round) ?? new Study(session);
  studies.set(round, study);
  return study;
}

/** Works on the hindsight of a live level, a step on each frame. */
export function useStudy(run: Run<Rain>): void {
  useLayoutEffect(() => run.revision.subscribe(() => run.isLive && studyOf(run).step()), [run]);
}

/** The hindsight of the level that has just ended. */
export function hindsightOf(run: Run<Rain>): Hindsight {
  return studyOf(run).finish();
}
