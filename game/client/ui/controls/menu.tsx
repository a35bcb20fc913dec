import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../platform/input/keyboard.ts";
import { Button } from "./button.tsx";
import type { IconName } from "./icon.tsx";

interface MenuProps {
  readonly name: string;
  readonly icon: IconName;
  readonly children: ComponentChildren;
}

/** A button that unfolds more buttons, until Escape or a move to anything beside it. */
export function Menu({ name, icon, children }: MenuProps): VNode {
  const isOpen = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const screen = menu.current?.closest(".screen");
    const closeIfOutside = ({ target }: Event) => {
      if (target instanceof Node && !menu.current?.contains(target)) isOpen.value = false;
    };
    // The screen's listeners go with it.
    for (const type of ["focusin", "pointerdown"]) screen?.addEventListener(type, closeIfOutside);
  }, []);
  useKeys(({ key }) => {
    if (key !== "Escape" || !isOpen.value) return false;
    isOpen.value = false;
    menu.current?.querySelector("button")?.focus();
    return true;
  });
  return (
    <div class="folding-menu" ref={menu}>
      <Button icon={icon} expanded={isOpen.value} onClick={() => isOpen.value = !isOpen.value}>
        {name}
      </Button>
      {isOpen.value && <div role="group" aria-label={name}>{children}</div>}
    </div>
  );
}
