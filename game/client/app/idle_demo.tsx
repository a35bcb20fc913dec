import type { VNode } from "preact";
import { loadEdition } from "../platform/edition.ts";
import { reducedMotion } from "../platform/preferences.ts";
import { useLoaded } from "../ui/use_loaded.ts";

const IDLE_MS = 5000;

/** After a while on the title, a model player starts a game of Rain behind it. */
export function IdleDemo(): VNode | null {
  const demo = useLoaded("demo", async () => {
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    const [{ Demo }, edition] = await Promise.all([
      import("../games/rain/demo.tsx"),
      loadEdition(),
    ]);
    return <Demo edition={edition} />;
  });
  return reducedMotion.value ? null : demo.value ?? null;
}
