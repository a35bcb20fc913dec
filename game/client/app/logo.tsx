import type { VNode } from "preact";
import { TileText } from "../ui/tile_text.tsx";

export function Logo(): VNode {
  return (
    <h1 class="logo">
      <TileText text="Letter" /> <TileText text="Rain" />
    </h1>
  );
}
