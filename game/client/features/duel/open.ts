/** The ways into duels, whose screens are fetched only when they are wanted. */
import { hasServer } from "../../platform/http.ts";
import { t } from "../../platform/messages.ts";
import { whileLoading } from "../../ui/loading.tsx";
import { heldSeats, owesNews } from "./seats.ts";

export async function followDuelLink(text: string): Promise<void> {
  if (!hasServer()) throw new Error(t("Duels need the game’s server, and this copy has none."));
  await whileLoading(async () => (await import("./invitation.tsx")).showDuelOf(text));
}

/** Sends whatever an earlier visit could not. */
export async function catchUpDuels(): Promise<void> {
  for (const seat of hasServer() ? heldSeats().filter(owesNews) : []) {
    void (await import("./late_news.ts")).sendLateNews(seat);
  }
}
