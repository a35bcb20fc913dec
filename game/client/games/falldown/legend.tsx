import type { ComponentChildren, VNode } from "preact";
import type { ItemKind } from "../../../rules/falldown/state.ts";
import { LOOKS } from "./picture/art.ts";
import { PixelArt } from "./pixel_art.tsx";
import { ITEM_WORDS } from "./wording.ts";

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
        <b>{ITEM_WORDS[kind].name}</b> {ITEM_WORDS[kind].does}
      </span>
      {children}
    </li>
  );
}
