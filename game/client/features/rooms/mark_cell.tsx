import type { VNode } from "preact";
import type { WordResult } from "../../../rules/report.ts";
import { MarkIcon, markText } from "../../play/list_words/marks.tsx";

/** What became of one word: its mark, and any wrong tries. */
export function MarkCell({ result: { mark, typed } }: { readonly result: WordResult }): VNode {
  return (
    <>
      <MarkIcon mark={mark} />
      <span class="unseen">{markText(mark)}</span>
      {typed.length > 0 && <small class="typed" translate={false}>{typed.join(", ")}</small>}
    </>
  );
}
