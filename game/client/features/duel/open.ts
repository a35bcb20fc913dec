/** The ways into duels, whose screens are fetched only when they are wanted. */
import { parseCode } from "../../../formats/api/codes.ts";
import { hasServer } from "../../platform/http.ts";
import { whileLoading } from "../../ui/loading.tsx";

export function openDuels(): Promise<void> {
  return whileLoading(async () => (await import("./lobby.tsx")).openLobby());
}

export async function followDuelLink(text: string): Promise<void> {
  if (!hasServer()) throw new Error("Duels need the game’s server, and this copy has none.");
  const code = parseCode(text);
  if (!code) throw new Error("That is not the code of a duel.");
  await whileLoading(async () => (await import("./invitation.tsx")).showDuelOf(code));
}
