import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MODELS } from "../../../players/models.ts";
import { rainPlayer } from "../../../players/rain/model_player.ts";
import { currentRules } from "../../../rules/games.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { createRandom, MAX_SEED } from "../../../rules/random.ts";
import { createSetup, Session } from "../../../rules/session.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { Run } from "../../play/run.ts";
import type { Painter, Scene } from "../../stage/painter.ts";
import { showScene } from "../../stage/stage.ts";
import { createRainScene } from "./scene.ts";

/** Faint enough to stay behind the menu. */
const OPACITY = 0.45;

/** The expert model player, at play behind whatever else is on the screen. */
export async function loadDemo(): Promise<FunctionComponent> {
  const edition = await loadEdition();
  return function Demo() {
    useLayoutEffect(() => {
      let game = startGame(edition);
      return showScene((painter) => {
        if (game.run.session.pace === "over") game = startGame(edition);
        game.run.catchUp();
        game.scene(dimmed(painter));
      });
    }, []);
    return (
      <div class="rain-demo">
        <div class="tray" data-zone="word" />
        <div class="rain-sky" data-zone="sky" />
        <div class="rain-bank" />
      </div>
    );
  };
}

function startGame(edition: Edition): { run: Run<Rain>; scene: Scene } {
  const seed = Math.floor(Math.random() * MAX_SEED);
  const setup = createSetup(currentRules("rain"), seed, { language: edition.language.code });
  const session = new Session(setup, edition);
  const player = rainPlayer(MODELS.expert, createRandom(seed));
  const run = new Run(session, {
    autoplay() {
      for (const action of player(session)) session.act(action);
      session.tick();
    },
  });
  return { run, scene: createRainScene(run) };
}

function dimmed(painter: Painter): Painter {
  return {
    ...painter,
    sprite: (sprite, placement) =>
      painter.sprite(sprite, { ...placement, opacity: OPACITY * (placement.opacity ?? 1) }),
  };
}
