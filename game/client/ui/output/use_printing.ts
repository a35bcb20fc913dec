import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsShown } from "../../platform/navigation.ts";

/** While the element is shown, printing gives it alone. ui/output/print.css does the rest. */
export function usePrinting<T extends HTMLElement>(): RefObject<T | null> {
  // A screen that is shown again has new ancestors to mark.
  useIsShown();
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const marked: HTMLElement[] = [];
    for (let element: HTMLElement | null = ref.current; element; element = element.parentElement) {
      element.dataset.print = marked.push(element) === 1 ? "this" : "within";
    }
    return () => marked.forEach((element) => delete element.dataset.print);
  });
  return ref;
}
