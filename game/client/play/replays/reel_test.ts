import assert from "node:assert/strict";
import { test } from "node:test";
import { perform, startHand } from "../../../rules/hand/testing.ts";
import { edition } from "../../../rules/testing.ts";
import { nextTask } from "../../platform/slices.ts";
import { Reel } from "./reel.ts";

/** A run with many slices of work, all on its second tick. */
function crowdedRun() {
  const session = startHand({ letters: "acdegilmnoprstu" });
  session.tick();
  for (let time = 0; time < 600; time++) perform(session, "hint", "finish", "replay");
  return session;
}

test("a long wind gives the page its turn, and then arrives", async () => {
  const { recording } = crowdedRun();
  const reel = new Reel(recording, edition, { paused: true });
  const attempts = () => reel.run.value.state.earlier.length;
  reel.windTo(recording.ticks);
  assert.ok(attempts() > 0 && attempts() < 600);
  for (let turn = 0; turn < 10; turn++) await nextTask();
  assert.equal(attempts(), 600);
});

test("playing does one slice of work in a frame, however many ticks are due", () => {
  let now = 0;
  const { run: { value: run } } = new Reel(crowdedRun().recording, edition, { now: () => now });
  const afterFrame = () => {
    now += 200;
    run.catchUp();
    return run.state.earlier.length;
  };
  const [first, second] = [afterFrame(), afterFrame()];
  assert.ok(first > 0 && first < second && second < 600);
});
