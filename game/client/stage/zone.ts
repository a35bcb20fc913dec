import type { Box } from "./picture.ts";

/**
 * The place of the element marked `data-zone="name"`, or `undefined` while it is not shown. CSS
 * does all the layout, and a scene draws into the zones that its HUD leaves for it.
 */
export function zone(name: string): Box | undefined {
  const box = document.querySelector(`[data-zone="${name}"]`)?.getBoundingClientRect();
  return box && box.width > 0 ? box : undefined;
}
