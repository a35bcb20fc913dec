import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t, useLanguage } from "../platform/messages.ts";

/** What comes within this time is said together, so a screen reader is not flooded. */
const GATHER_MS = 150;
const MAX_SENTENCES = 4;

const spoken = signal({ key: 0, text: "" });
let waiting: string[] = [];

/** Has a screen reader say a sentence. */
export function announce(sentence: string): void {
  if (waiting.push(sentence) > 1) return;
  setTimeout(() => {
    spoken.value = { key: spoken.value.key + 1, text: waiting.slice(-MAX_SENTENCES).join(" ") };
    waiting = [];
  }, GATHER_MS);
}

export function clearAnnouncements(): void {
  waiting = [];
  spoken.value = { key: spoken.peek().key + 1, text: "" };
}

export function Announcer(): VNode {
  useLanguage();
  // A new element each time, or the same sentence would not be said twice.
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("Announcements")}>
      <p key={spoken.value.key}>{spoken.value.text}</p>
    </div>
  );
}
