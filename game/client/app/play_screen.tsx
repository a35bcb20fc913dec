import type { VNode } from "preact";
import type { GameId } from "../../rules/games.ts";
import { useWordBook } from "../features/word_book/store.ts";
import { showTitle } from "../platform/navigation.ts";
import { useAside } from "../play/aside.tsx";
import { useAutosave } from "../play/autosave.ts";
import type { GameView, RunProps } from "../play/game_view.ts";
import { useLive } from "../play/hooks.ts";
import type { Origin } from "../play/origin.ts";
import { Pause } from "../play/pause.tsx";
import { Playfield } from "../play/playfield.tsx";
import { Closing } from "./closing.tsx";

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
