import type { ComponentChildren, VNode } from "preact";

interface TableProps {
  readonly label?: string;
  /** The headings. A column that is `false` is left out. */
  readonly columns: readonly ComponentChildren[];
  /** By default, `table`. */
  readonly class?: string;
  /** The rows. */
  readonly children: ComponentChildren;
}

export function Table({ label, columns, children, ...props }: TableProps): VNode {
  return (
    <table class={props.class ?? "table"} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, index) =>
            column !== false && <th key={index} scope="col">{column}</th>
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
