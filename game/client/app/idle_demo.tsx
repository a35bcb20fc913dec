import type { VNode } from "preact";
import { FIRST_GAME, GAMES } from "../games/table.ts";
import { reducedMotion } from "../platform/preferences.ts";
import { useLoaded } from "../ui/use_loaded.ts";

const IDLE_MS = 5000;

/** After a while on the title, a model player starts a game behind it. */
export function IdleDemo(): VNode | null {
  const { value: Demo } = useLoaded("demo", async () => {
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    return await GAMES[FIRST_GAME].loadDemo?.();
  });
  return Demo && !reducedMotion.value ? <Demo /> : null;
}
