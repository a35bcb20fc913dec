/** The ways into duels, whose screens are fetched only when they are wanted. */
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { whileLoading } from "../../ui/panels/loading.tsx";
import { hasOwed, heldSeats } from "./seats.ts";

export async function followDuelLink(text: string): Promise<void> {
  if (!hasServer()) throw new Error(t("Duels need the game’s server, and this copy has none."));
  await whileLoading(async () => (await import("./invitation.tsx")).showDuelOf(text));
}

/** Sends whatever an earlier visit could not. */
export async function catchUpDuels(): Promise<void> {
  for (const seat of hasServer() ? heldSeats().filter(hasOwed) : []) {
    void (await import("./connection.ts")).sendOwed(seat);
  }
}
