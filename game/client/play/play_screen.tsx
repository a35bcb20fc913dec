import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";
import { showTitle } from "../navigation.ts";
import { useAutosave } from "./autosave.ts";
import { Closing } from "./closing.tsx";
import type { GameView, RunProps } from "./game_view.ts";
import { useLive } from "./hooks.ts";
import type { Origin } from "./origin.ts";
import { Pause } from "./pause.tsx";
import { Playfield } from "./playfield.tsx";

export interface PlayProps extends RunProps {
  readonly game: GameId;
  readonly view: GameView;
  readonly origin: Origin;
  /** Begins a new run with the same settings. */
  readonly onRestart: () => void;
}

/** A live run of any game, from its first tick to its closing screen. */
export function PlayScreen(props: PlayProps): VNode {
  const isOver = useLive(props.run, () => props.run.session.pace === "over");
  return isOver ? <Closing {...props} /> : <Playing {...props} />;
}

function Playing({ run, view, origin, onRestart }: PlayProps): VNode {
  useAutosave(run, origin);
  return (
    <>
      <Playfield run={run} view={view} />
      <Pause run={run} view={view} onRestart={onRestart} onQuit={showTitle} />
    </>
  );
}
