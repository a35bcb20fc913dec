/**
 * A Markdown table that also reads well in a terminal, laid out as `deno fmt` would leave it. The
 * first `textColumns` are set left, and the figures after them right.
 */
export function markdownTable(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  textColumns = 1,
): string {
  const columns = header.map((title, index) => {
    const cells = rows.map((row) => row[index] ?? "");
    const width = Math.max(3, title.length, ...cells.map(({ length }) => length));
    const isText = index < textColumns;
    const pad = (cell: string) => isText ? cell.padEnd(width) : cell.padStart(width);
    return [pad(title), (isText ? "" : ":").padStart(width, "-"), ...cells.map(pad)];
  });
  const line = (index: number) => `| ${columns.map((cells) => cells[index]).join(" | ")} |`;
  return Array.from({ length: rows.length + 2 }, (_, index) => line(index)).join("\n");
}

/** Rewrites a page. Each section's text goes between the two lines `<!-- task: id -->`. */
export function writeSections(
  path: string,
  task: string,
  sections: readonly { readonly id: string; readonly text: string }[],
): void {
  let page = Deno.readTextFileSync(path);
  for (const { id, text } of sections) {
    const marker = `<!-- ${task}: ${id} -->`;
    const parts = page.split(marker);
    if (parts.length !== 3) throw new Error(`${path} needs the line ${marker} exactly twice.`);
    page = parts.with(1, `\n\n${text}\n\n`).join(marker);
  }
  Deno.writeTextFileSync(path, page);
}
