/** The ways into rooms that need nothing of other features. Their screens are fetched when wanted. */
import { ROOM_SEATS } from "../../../formats/saves/rooms.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { comesFrom } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { whileLoading } from "../../ui/panels/loading.tsx";

export async function followRoomLink(code: string, parameters: URLSearchParams): Promise<void> {
  if (!hasServer()) throw new Error(t("Rooms need the game’s server, and this copy has none."));
  const pass = parameters.get("host");
  await whileLoading(async () => (await import("./ways_in.tsx")).showRoomOf(code, pass));
}

/** Whether this device sits at a family's table. A component that asks follows the answer. */
export function hasTables(): boolean {
  return hasServer() && Stored.of(ROOM_SEATS).value.some(({ use }) => use === "table");
}

export function openTable(): Promise<void> {
  return whileLoading(async () => (await import("./ways_in.tsx")).showLastTable());
}

/** If the code does not load, the dailies stay in their records for the next visit. */
function tellTables(): void {
  if (hasTables()) import("./table/dailies.ts").then(({ sendDailies }) => sendDailies(), () => {});
}

/** Sends whatever an earlier visit could not, and from now on each daily to its tables. */
export async function catchUpRooms(): Promise<void> {
  tellTables();
  records.listen(({ type }) => type === "ended" && tellTables());
  const unsent = records.all.filter((record) =>
    comesFrom(record, "room") && record.stage !== "sent"
  );
  for (const record of hasServer() ? unsent : []) {
    void (await import("./sending.ts")).sendLeftRun(record);
  }
}
