import { tryToShow } from "../play/replays/viewer_error.ts";

/** Opens a replay of any game, from which Back returns to the present screen. */
export function watchReplay(text: string): Promise<void> {
  return tryToShow(async () => (await import("./replay_screen.tsx")).openReplay(text));
}
