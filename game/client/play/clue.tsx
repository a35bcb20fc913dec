import type { VNode } from "preact";
import { define } from "../platform/definitions.ts";
import { Icon } from "../ui/icon.tsx";
import { useLoaded } from "../ui/use_loaded.ts";

/** Points to a word of the player's list without showing how it is spelled. */
export function Clue({ word }: { readonly word: string }): VNode {
  const clue = useLoaded(word, () => define(word)).value?.clue;
  return (
    <span class="clue">
      <Icon name="bulb" /> <b>{word.charAt(0).toUpperCase()}…, {word.length} letters</b>
      {clue && `: ${clue}`}
    </span>
  );
}
