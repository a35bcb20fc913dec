import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";
import { showTitle } from "../navigation.ts";
import { useAside } from "../replays/aside.tsx";
import { useWordBook } from "../word_book/store.ts";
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
  const aside = useAside();
  return (
    <>
      {isOver
        ? (
          <div hidden={aside !== undefined}>
            <Closing {...props} />
          </div>
        )
        : <Playing {...props} isShown={!aside} />}
      {aside}
    </>
  );
}

/** While a replay has the stage, the run stands still and stays saved. */
function Playing(props: PlayProps & { readonly isShown: boolean }): VNode | null {
  const { run, view, origin, onRestart, isShown } = props;
  const giveUp = useAutosave(run, origin);
  useWordBook(run.session);
  function quit(): void {
    giveUp();
    showTitle();
  }
  if (!isShown) return null;
  return (
    <>
      <Playfield run={run} view={view} />
      <Pause run={run} view={view} onRestart={onRestart} onQuit={quit} />
    </>
  );
}
