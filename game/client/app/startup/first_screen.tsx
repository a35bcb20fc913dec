import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Loading } from "../../ui/panels/loading.tsx";

/** On a slow computer Orca comes to a new page seconds late, and must still find the bar there. */
const LINGER_MS = 5000;

/**
 * The loading screen that a visit opens with. Orca reads a new page aloud, and keeps the letter
 * keys if a game starts meanwhile. It reads nothing if the focus is on a progress bar.
 */
export function FirstScreen(): VNode {
  useLayoutEffect(() => {
    const bar = document.createElement("progress");
    bar.className = "unseen";
    bar.tabIndex = -1;
    bar.setAttribute("aria-label", document.title);
    document.body.append(bar);
    bar.focus({ preventScroll: true });
    return () => {
      bar.blur();
      setTimeout(() => bar.remove(), LINGER_MS);
    };
  }, []);
  return <Loading />;
}
