import type { VNode } from "preact";
import { TileText } from "../ui/tile_text.tsx";

export function Logo(): VNode {
  return (
    <h1 class="logo">
      <TileText language="en" text="Letter" /> <TileText language="en" text="Rain" />
    </h1>
  );
}
