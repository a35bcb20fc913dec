/**
 * Keeps the page working under a browser's translator, which swaps each text node for a `<font>`
 * element. Preact would go on writing to the text node, now out of the page.
 */
import { groupBy } from "../../../rules/group_by.ts";

/** Letters, words, names, figures and keys, which mean nothing once they are translated. */
const VERBATIM =
  "bdi, kbd, output, svg, textarea, .word, .tile, .logo, ul.unseen, [data-zone=word], [data-zone=rack]";

interface Swap {
  /** Preact's nodes, each with the text that it held. */
  readonly originals: Map<Text, string>;
  readonly translations: Element[];
}

/**
 * Each swapped node goes back beside its translation, but empty. When Preact next changes or
 * removes one, its element gets all its own text back, which the translator then sees as new.
 */
export function surviveTranslation(root: Element): void {
  const swaps = new WeakMap<Node, Swap>();
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(markVerbatim);
    const byParent = groupBy(
      records,
      ({ type, target }) => type === "childList" ? target : target.parentNode,
    );
    for (const [parent, changes] of byParent) {
      if (!parent) continue;
      if (changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) {
        keepOriginals(parent, changes);
      } else restore(parent, new Set(changes.map(({ target }) => target)));
    }
    // These are the changes just made. The translator's own observer still hears of them.
    observer.takeRecords();
  });

  function keepOriginals(parent: Node, changes: readonly MutationRecord[]): void {
    const swap: Swap = swaps.get(parent) ?? { originals: new Map(), translations: [] };
    swaps.set(parent, swap);
    for (const { addedNodes, removedNodes, nextSibling } of changes.toReversed()) {
      swap.translations.push(...[...addedNodes].filter(isTranslation));
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.parentNode) continue;
        swap.originals.set(node, node.data || (swap.originals.get(node) ?? ""));
        node.data = "";
        parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      }
    }
  }

  function restore(parent: Node, rewritten: ReadonlySet<Node>): void {
    const swap = swaps.get(parent);
    swaps.delete(parent);
    for (const translation of swap?.translations ?? []) translation.remove();
    for (const [node, text] of swap?.originals ?? []) if (!rewritten.has(node)) node.data = text;
  }

  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function isTranslation(node: Node): node is Element {
  return node.nodeName === "FONT";
}

function markVerbatim(node: Node): void {
  if (!(node instanceof Element)) return;
  for (const element of [node, ...node.querySelectorAll(VERBATIM)]) {
    if (element.matches(VERBATIM)) element.setAttribute("translate", "no");
  }
}
