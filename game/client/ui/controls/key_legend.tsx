import type { VNode } from "preact";

/** What is done, and then the keys that do it. */
export type KeyUse = readonly [action: string, ...keys: string[]];

export function KeyLegend({ uses }: { readonly uses: readonly KeyUse[] }): VNode {
  return (
    <dl class="pairs key-legend">
      {uses.map(([action, ...keys]) => (
        <div key={action}>
          <dt>{keys.map((key) => <kbd key={key}>{key}</kbd>)}</dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
