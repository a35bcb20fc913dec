import { createPortal, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IsShown, type ScreenEntry } from "../platform/navigation.ts";

/** Keeps every screen alive, and the topmost in the page. */
export function ScreenStack({ entries }: { readonly entries: readonly ScreenEntry[] }): VNode {
  return (
    <>
      {entries.map((entry) => (
        <Screen key={entry.key} isShown={entry === entries.at(-1)}>{entry.screen}</Screen>
      ))}
    </>
  );
}

interface ScreenProps {
  readonly isShown: boolean;
  readonly children: VNode;
}

function Screen({ isShown, children }: ScreenProps): VNode {
  const lastFocus = useRef<HTMLElement>(null);
  const element = useMemo(() => {
    const element = document.createElement("div");
    // Safari gives a clicked button no focus, so a click counts too.
    for (const type of ["focusin", "click"]) {
      element.addEventListener(type, ({ target }) => {
        if (target instanceof Element) lastFocus.current = target.closest(FOCUSABLE);
      });
    }
    return element;
  }, []);
  useLayoutEffect(() => {
    if (isShown && lastFocus.current?.isConnected) lastFocus.current.focus();
  }, [isShown]);
  const attach = (host: HTMLElement | null) => {
    if (host && !host.contains(element)) host.append(element);
  };
  return (
    <IsShown.Provider value={isShown}>
      {isShown && <div ref={attach} />}
      {createPortal(children, element)}
    </IsShown.Provider>
  );
}

const FOCUSABLE = "button, input, select, textarea, a, [tabindex]";
