import { signal } from "@preact/signals";

const SHOWN_MS = 7000;

export const toasts = signal<readonly string[]>([]);

/** Shows a short notice for a while, without stopping anything. */
export function toast(message: string): void {
  if (toasts.peek().includes(message)) return;
  toasts.value = [...toasts.peek(), message];
  setTimeout(() => toasts.value = toasts.value.filter((other) => other !== message), SHOWN_MS);
}
