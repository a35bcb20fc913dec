import type { ComponentChildren, VNode } from "preact";
import type { ItemKind } from "../../../rules/falldown/state.ts";
import { LOOKS } from "./picture/art.ts";
import { itemWords } from "./picture/words.ts";
import { PixelArt } from "./pixel_art.tsx";

interface LegendEntryProps {
  readonly kind: ItemKind;
  readonly children?: ComponentChildren;
}

/** An item's icon, its name and what it does. */
export function LegendEntry({ kind, children }: LegendEntryProps): VNode {
  return (
    <li>
      <PixelArt sprite={LOOKS[kind].icon} />
      <span>
        <b>{itemWords()[kind].name}</b> {itemWords()[kind].does}
      </span>
      {children}
    </li>
  );
}
