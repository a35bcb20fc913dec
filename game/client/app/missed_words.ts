/** What the word book can do with the words that a player has missed. */
import type { Card } from "../../formats/saves/practice.ts";
import { listSettings } from "../../rules/list_settings.ts";
import { addList, entriesOfCards } from "../features/lists/store.ts";
import { dayText, t } from "../platform/messages.ts";
import { begin, startRun } from "./runs/start.tsx";

/** A list's words are practised as they are written. Each word from a game gets a hand. */
export async function practise(cards: Card[], language: string): Promise<void> {
  const entries = await entriesOfCards(cards, language);
  const settings = listSettings({ name: "", language, entries });
  const hands = { ...settings, hands: cards.length };
  await (cards.some(({ notes }) => notes) ? startRun("listen", settings) : begin("hand", hands));
}

export async function makeList(cards: Card[], language: string): Promise<void> {
  const name = t("Missed words, {day}", { day: dayText(Date.now()) });
  addList({ name, language, entries: await entriesOfCards(cards, language) });
}
