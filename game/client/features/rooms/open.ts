/** The ways into rooms that need nothing of other features. Their screens are fetched when wanted. */
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { comesFrom } from "../../play/records/origin.ts";
import { records } from "../../play/records/records.ts";
import { whileLoading } from "../../ui/panels/loading.tsx";

export async function followRoomLink(code: string, parameters: URLSearchParams): Promise<void> {
  if (!hasServer()) throw new Error(t("Rooms need the game’s server, and this copy has none."));
  const pass = parameters.get("host");
  await whileLoading(async () => (await import("./invitation.tsx")).showRoomOf(code, pass));
}

/** Sends whatever an earlier visit could not. */
export async function catchUpRooms(): Promise<void> {
  const unsent = records.all.filter((record) =>
    comesFrom(record, "room") && record.stage !== "sent"
  );
  for (const record of hasServer() ? unsent : []) {
    void (await import("./sending.ts")).sendLeftRun(record);
  }
}
