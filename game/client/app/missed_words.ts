/** What the word book can do with the words that a player has missed. */
import type { Card } from "../../formats/saves/practice.ts";
import { listSettings } from "../../rules/list_settings.ts";
import { addList, entriesOfCards } from "../features/lists/store.ts";
import { t, timeText } from "../platform/messages.ts";
import { toast } from "../platform/toast.ts";
import { messageOf } from "../ui/error_text.ts";
import { begin, startRun } from "./runs/start.tsx";

/** A list's words are practised as they are written. Each word from a game gets a hand. */
export async function practise(cards: Card[], language: string): Promise<void> {
  const entries = await entriesOfCards(cards, language);
  const settings = listSettings({ name: "", language, entries });
  const hands = { ...settings, hands: cards.length };
  await (cards.some(({ notes }) => notes) ? startRun("listen", settings) : begin("hand", hands));
}

/** Saves them as a list, and says whether it could. If not, a notice says why. */
export async function makeList(cards: Card[], language: string): Promise<boolean> {
  try {
    const day = timeText(Date.now(), { day: "numeric", month: "long" });
    const entries = await entriesOfCards(cards, language);
    addList({ name: t("Missed words, {day}", { day }), language, entries });
    return true;
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
}
