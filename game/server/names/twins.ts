/** Keeps apart players whose names look the same. */
import unhomoglyph from "unhomoglyph";

/** `name`, or `name (2)` and so on if it could be mistaken for one that is `taken`. */
export function unusedName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.flatMap(looksOf));
  let unused = name;
  for (let twin = 2; looksOf(unused).some((look) => used.has(look)); twin++) {
    unused = `${name} (${twin})`;
  }
  return unused;
}

/**
 * The name's skeletons, by Unicode's table of confusable characters (UTS 39). It has two, because
 * case changes a letter's shape: Ian passes for both ian and lan.
 */
function looksOf(name: string): string[] {
  const shown = name.normalize("NFKD").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return [shown, shown.toLowerCase()]
    .map((text) => unhomoglyph(unhomoglyph(text).toLowerCase()).normalize("NFD"));
}
