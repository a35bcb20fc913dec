import { addSave, checkBackup, type Device } from "./backup.ts";

/** Adds a backup to `device`, as the page does, and names any saves that it had no room for. */
export function restoreBackup(text: string, device: Device): string[] {
  return checkBackup(text).filter((save) => !addSave(save, device)).map(({ name }) => name);
}
