import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { TileText } from "./tile_text.tsx";

interface BestWordProps {
  /** With none, nothing is shown. */
  readonly word: string | undefined;
  readonly language: string;
  /** The hand that it was made from. Its tiles then move into the word. */
  readonly from?: string;
  /** By default, "Your best word". */
  readonly label?: string;
}

/** The word that a result leads with, in tiles under a caption. */
export function BestWord({ word, language, from, label }: BestWordProps): VNode | null {
  if (!word) return null;
  return (
    <figure class="lead-word" key={word}>
      <figcaption>{label ?? t("Your best word")}</figcaption>
      <TileText fitted text={word} language={language} from={from} />
    </figure>
  );
}
