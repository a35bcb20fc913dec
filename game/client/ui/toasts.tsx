import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_MS = 7000;

const messages = signal<readonly string[]>([]);

/** Shows a short notice for a while, without stopping anything. */
export function toast(message: string): void {
  if (messages.peek().includes(message)) return;
  messages.value = [...messages.peek(), message];
  setTimeout(() => messages.value = messages.value.filter((other) => other !== message), SHOWN_MS);
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {messages.value.map((message) => <p key={message}>{message}</p>)}
    </div>
  );
}
