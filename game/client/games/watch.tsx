import { tryToShow } from "../play/replays/replaying.ts";

/** Opens a replay of any game, or the one that the server is sending. Back returns from it. */
export function watchReplay(replay: string | Promise<{ replay: string }>): Promise<void> {
  return tryToShow(async () => {
    const text = typeof replay === "string" ? replay : (await replay).replay;
    await (await import("./replay_screen.tsx")).openReplay(text);
  });
}
