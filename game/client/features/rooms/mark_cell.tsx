import type { VNode } from "preact";
import type { WordResult } from "../../../rules/report.ts";
import { detailText, MarkIcon, resultText } from "../../play/list_words/marks.tsx";

/** What became of one word: its mark, the answers as they were typed, and any help. */
export function MarkCell({ result }: { readonly result: WordResult }): VNode {
  const { mark, typed } = result;
  const help = detailText({ ...result, typed: [] });
  return (
    <>
      <MarkIcon mark={mark} />
      <span class="unseen">{resultText(result)}</span>
      {typed.length > 0 && <small class="typed" translate={false}>{typed.join(", ")}</small>}
      {help && <small class="hint">{help}</small>}
    </>
  );
}
