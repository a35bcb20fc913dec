import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goBack, openScreen } from "../platform/navigation.ts";

const aside = signal<VNode | undefined>(undefined);
let isHosted = false;

/**
 * Opens a screen that returns to this one. `openScreen` takes the old screen down, which would end
 * a run; so a screen that calls `useAside` stays up, and shows the new one itself.
 */
export function openAside(screenFor: (close: () => void) => VNode): void {
  if (!isHosted) return openScreen(screenFor(goBack));
  const openedBy = document.activeElement?.closest("button");
  aside.value = screenFor(() => {
    aside.value = undefined;
    requestAnimationFrame(() => openedBy && sameButton(openedBy)?.focus());
  });
}

/** The screen to show in front of this one, if any. */
export function useAside(): VNode | undefined {
  useLayoutEffect(() => {
    isHosted = true;
    return () => {
      isHosted = false;
      aside.value = undefined;
    };
  }, []);
  return aside.value;
}

/** The button itself, or its twin if it has been drawn anew. */
function sameButton(old: HTMLButtonElement): HTMLButtonElement | undefined {
  if (old.isConnected) return old;
  return [...document.querySelectorAll("button")].find((button) => button.isEqualNode(old));
}
