/** Makes Word files for tests. Nothing else imports this. */
import { strToU8, zipSync } from "fflate";

/** A paragraph, or a table as its rows of cells. */
export type Block = string | readonly (readonly string[])[];

const SCHEMAS = "http://schemas.openxmlformats.org";

function blockXml(block: Block): string {
  if (typeof block === "string") {
    const text = block.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<w:p><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
  }
  const cellXml = (cell: string) => `<w:tc>${cell.split("\n").map(blockXml).join("")}</w:tc>`;
  return `<w:tbl>${
    block.map((row) => `<w:tr>${row.map(cellXml).join("")}</w:tr>`).join("")
  }</w:tbl>`;
}

/** The bytes of a .docx file. */
export function wordFile(blocks: readonly Block[]): Uint8Array {
  return zipSync({
    "[Content_Types].xml": strToU8(`<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`),
    "word/document.xml": strToU8(
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>` +
        `${blocks.map(blockXml).join("")}</w:body></w:document>`,
    ),
  });
}
