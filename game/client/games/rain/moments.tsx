/** A missed word, shown in the replay at the moment when it was in the sky. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { editionOf } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import type { GameView } from "../../play/game_view.ts";
import { Reel } from "../../play/replays/reel.ts";
import { Viewer } from "../../play/replays/viewer.tsx";
import type { Run } from "../../play/run.ts";
import type { Spot } from "../../stage/motion.ts";
import { type Painter, type Scene, zone } from "../../stage/painter.ts";
import { shape } from "../../stage/particles.ts";
import { token } from "../../stage/tokens.ts";
import { Button } from "../../ui/controls/button.tsx";
import { pointsText } from "../../ui/wording.ts";
import { Definition } from "../../ui/words/definition.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { insteadText } from "./events.ts";
import { layOutSky } from "./layout.ts";
import type { RainView } from "./scene.ts";

/** Opens the replay of `run`, which stands at a scoreboard, paused at the moment of a miss. */
export async function openMoments(
  shownView: GameView,
  run: Run<Rain>,
  misses: readonly Miss[],
  first: Miss,
): Promise<void> {
  const { round } = run.state;
  const edition = await loadEdition(editionOf(run.session.setup));
  // The player has gone on while this was loading.
  if (run.state.round !== round || run.state.phase !== "scoreboard") return;

  const reel = new Reel(run.session.recording, edition, { from: first.tick, paused: true });
  const chosen = signal(first);
  const view: GameView = {
    ...shownView,
    createScene(shown: Run<Rain>) {
      // The replay can be wound back to earlier rounds, whose tiles have the same ids.
      const isThisRound = () =>
        shown.state.round.plan.level === round.plan.level &&
        shown.state.round.attempt === round.attempt;
      return constellation(shownView, shown, () => isThisRound() ? chosen.peek().tiles : []);
    },
  };
  openScreen(
    (
      <Viewer title={t("Hindsight")} reel={reel} view={view} onClose={goBack}>
        <Caption reel={reel} misses={misses} chosen={chosen} />
      </Viewer>
    ),
  );
}

interface CaptionProps {
  readonly reel: Reel<Rain>;
  readonly misses: readonly Miss[];
  readonly chosen: Signal<Miss>;
}

/** The missed word with its meaning, between the buttons that lead to the others. */
function Caption({ reel, misses, chosen }: CaptionProps): VNode {
  const miss = chosen.value;
  function turn(steps: number): void {
    chosen.value = misses.at((misses.indexOf(miss) + steps) % misses.length) ?? miss;
    reel.setPlaying(false);
    reel.windTo(chosen.value.tick);
  }
  return (
    <div class="moment">
      <Button icon="back" label={t("Previous word")} onClick={() => turn(-1)} />
      <div role="status" aria-label={t("Missed word")}>
        <p>
          <TileText fitted text={miss.word} language={reel.run.value.settings.language} />{" "}
          <span>
            <b>{pointsText(miss.points)}</b> · {insteadText(miss)}
          </span>
        </p>
        <Definition word={miss.word} />
      </div>
      <Button class="next" icon="back" label={t("Next word")} onClick={() => turn(1)} />
    </div>
  );
}

/** In pixels, and pixels a second. */
const DOT = { size: 5, apart: 14, speed: 24 };

/** Rain's scene with the tiles of a missed word lit, and joined in order like stars on a chart. */
function constellation(view: RainView, run: Run<Rain>, litTiles: () => readonly number[]): Scene {
  const { state } = run;
  const rain = view.createScene(run, { litTiles, dimsOthers: true });
  return (painter) => {
    const sky = zone("sky");
    const drops = litTiles().flatMap((id) => state.falling.find((tile) => tile.id === id) ?? []);
    if (sky && drops.length === litTiles().length) {
      const layout = layOutSky(sky, state.round);
      const spots = drops.map((drop) => layout.spot(drop, state.clock + run.tickFraction));
      spots.forEach((spot, index) => drawThread(painter, spot, spots[index + 1] ?? spot));
    }
    rain(painter);
  };
}

/** A glow behind one tile, and a line of dots that drift from it to the next. */
function drawThread(painter: Painter, from: Spot, to: Spot): void {
  const tint = token("gold");
  const [width, height] = [from.size * 3, from.size * 3];
  painter.sprite(shape("glow"), { x: from.x, y: from.y, width, height, tint, opacity: 0.35 });
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const drift = reducedMotion.peek() ? 0 : painter.time * DOT.speed % DOT.apart;
  for (let along = drift; along < length; along += DOT.apart) {
    const x = from.x + (to.x - from.x) * along / length;
    const y = from.y + (to.y - from.y) * along / length;
    painter.sprite(shape("disc"), { x, y, width: DOT.size, height: DOT.size, tint });
  }
}
