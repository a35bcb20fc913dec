/** A Word document as text: a line for each paragraph, and tabs between a table's cells. */
import { refuseScan, rowText, unpacked } from "./document.ts";

// As it loads, mammoth derives a class by setting `__proto__`, which Deno ignores. This allows that
// of functions alone, so that no parsed data can reach a prototype.
if ("Deno" in globalThis) {
  Object.defineProperty(Function.prototype, "__proto__", {
    configurable: true,
    set(parent: object): void {
      Object.setPrototypeOf(this, parent);
    },
  });
}
const { default: mammoth } = await import("mammoth");

/** What is used of mammoth's tree, for which it has no types. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
  readonly colSpan?: number;
  readonly rowSpan?: number;
}

function textOf({ type, children = [], value = "", styleName, numbering }: Element): string {
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  if (type === "table") return tableText(children);
  const text = value + children.map(textOf).join("");
  if (type !== "paragraph") return text;
  if (!text.trim()) return "\n";
  // Word draws a list's numbers itself. A bullet tells the reader as much: the line is one entry.
  const isHeading = /^(?:heading|(?:sub)?title)/i.test(styleName ?? "");
  return `${isHeading ? "# " : numbering ? "• " : ""}${text}\n`;
}

function tableText(rows: readonly Element[]): string {
  /** By column, the row at which a cell that is merged downwards ends. */
  const mergedUntil: number[] = [];
  return rows.map(({ children = [] }, row) => {
    const cells: string[] = [];
    for (const cell of children.filter(({ type }) => type === "tableCell")) {
      while ((mergedUntil[cells.length] ?? 0) > row) cells.push("");
      const text = textOf(cell).replace(/^# /gm, "");
      for (let span = 0; span < (cell.colSpan ?? 1); span++) {
        mergedUntil[cells.push(span === 0 ? text : "") - 1] = row + (cell.rowSpan ?? 1);
      }
    }
    return rowText(cells);
  }).join("");
}

function hasPicture({ type, children = [] }: Element): boolean {
  return type === "image" || children.some(hasPicture);
}

export async function read(bytes: Uint8Array): Promise<string> {
  const { buffer } = unpacked(bytes);
  let text = "";
  // Its build for browsers looks under the first name, and that for Node under the second.
  const input = { arrayBuffer: buffer, buffer };
  await mammoth.convertToHtml(input, {
    transformDocument(document: Element): Element {
      text = textOf(document);
      if (!text.trim() && hasPicture(document)) refuseScan();
      return { ...document, children: [] };
    },
  });
  return text;
}
