import { toast } from "../ui/toasts.tsx";
import { messageOf } from "../ui/wording.ts";

/** Opens a replay of any game, from which Back returns to the present screen. */
export function watchReplay(text: string): Promise<void> {
  return tryToShow(async () => (await import("./replay_screen.tsx")).openReplay(text));
}

/** If `show` cannot show its replay, the screen stays and a notice says why. */
export async function tryToShow(show: () => Promise<void>): Promise<void> {
  try {
    await show();
  } catch (error) {
    toast(`The replay cannot be shown. ${messageOf(error)}.`);
  }
}
