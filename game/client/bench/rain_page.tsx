/** The game's own stage, scene and HUD, with a crowded sky and as many particles as it allows. */
import { render } from "preact";
import { RAIN } from "../../rules/rain/rules.ts";
import { BATCH_TICKS } from "../../rules/rain/spec.ts";
import { createSetup, Session } from "../../rules/session.ts";
import { RAIN_VIEW } from "../games/rain/view.tsx";
import { loadEdition } from "../platform/words/edition.ts";
import { Playfield } from "../play/hud/playfield.tsx";
import { Run } from "../play/run.ts";
import { startStage } from "../stage/stage.ts";
import { CROWD, CROWDED_AT } from "./crowd.ts";

const session = new Session(createSetup(RAIN, 1), await loadEdition());
const { state } = session;
const plan = { ...state.round.plan, fallTicks: CROWDED_AT + BATCH_TICKS };
state.round = { ...state.round, plan, sky: { drops: [...CROWD], listWords: [] } };
state.falling = [...CROWD];
state.phase = "playing";

// One tick a frame, however slow the frames. A word bursts twice a second.
let frames = 0;
const run = new Run(session, {
  now: () => frames++ * 16.7,
  autoplay() {
    state.clock = CROWDED_AT + frames % BATCH_TICKS;
    if (frames % 30 !== 0) return;
    const tiles = CROWD.filter(({ id }) => (id + frames / 30) % 8 === 0);
    session.events.push({ type: "scored", word: "", points: 10, score: 10, tiles });
  },
});

const [stage, app] = [document.getElementById("stage"), document.getElementById("app")];
if (!stage || !app || !startStage(stage)) throw new Error("There is no stage");
render(<Playfield view={RAIN_VIEW} run={run} />, app);
