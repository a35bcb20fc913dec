import { LoadError, startWorker } from "../../platform/assets.ts";
import { downloadBlob } from "../../ui/output/download.ts";

export type Row = (string | number | undefined)[];

export interface Worksheet {
  readonly name: string;
  /** The first is the heading. */
  readonly rows: readonly Row[];
}

/** Has the browser save an .xlsx file. Throws an error that says why it could not. */
export async function downloadWorkbook(
  fileName: string,
  sheets: readonly Worksheet[],
): Promise<void> {
  const worker = startWorker("features/rooms/workbook_worker.ts");
  const file = await new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
    worker.onerror = () => reject(new LoadError("The workbook's writer did not start"));
    worker.postMessage(sheets);
  }).finally(() => worker.terminate());
  downloadBlob(fileName, file);
}
