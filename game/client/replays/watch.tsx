import { toast } from "../ui/toasts.tsx";
import { messageOf } from "../ui/wording.ts";

/**
 * Opens a replay of any game, from which Back returns to the present screen. If it cannot be
 * shown, the screen stays and a notice says why.
 */
export async function watchReplay(text: string): Promise<void> {
  try {
    const { openReplay } = await import("./replay_screen.tsx");
    await openReplay(text);
  } catch (error) {
    toast(`The replay cannot be shown. ${messageOf(error)}.`);
  }
}
