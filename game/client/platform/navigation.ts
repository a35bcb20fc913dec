import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";

interface Entry {
  /** Tells apart two screens of one kind, so that the second starts with fresh state. */
  readonly key: number;
  readonly screen: VNode;
  /** What had the focus before. It is found again by its text, as its screen is drawn anew. */
  readonly openedBy?: string;
  /** Shown while another screen loads, which then counts as opened by the same button. */
  readonly isCover?: boolean;
}

/** The screens above the title, topmost last. */
const stack = signal<readonly Entry[]>([]);
let keys = 0;

export const currentScreen = computed(() => stack.value.at(-1));

function focusedButton(): string | undefined {
  return document.activeElement?.closest("button")?.textContent ?? undefined;
}

/** Opens a screen from which `goBack` returns to this one. */
export function openScreen(screen: VNode): void {
  // A double click asks twice for a screen that is still on its way.
  if (stack.value.findLast(({ isCover }) => !isCover)?.screen.type === screen.type) return;
  const top = currentScreen.value;
  const openedBy = top?.isCover ? top.openedBy : focusedButton();
  stack.value = [...stack.value, { key: keys++, screen, openedBy }];
}

/** Shows a screen for the time being, and returns a function that takes it away again. */
export function coverWith(screen: VNode): () => void {
  const entry = { key: keys++, screen, openedBy: focusedButton(), isCover: true };
  stack.value = [...stack.value, entry];
  return () => stack.value = stack.value.filter((other) => other !== entry);
}

/** Shows a screen from which `goBack` leads to the title. */
export function showScreen(screen: VNode): void {
  stack.value = [{ key: keys++, screen }];
}

export function goBack(): void {
  const openedBy = currentScreen.value?.openedBy;
  if (stack.value.length <= 1) showTitle();
  else stack.value = stack.value.slice(0, -1);
  requestAnimationFrame(() => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent === openedBy)?.focus();
  });
}

export function showTitle(): void {
  stack.value = [];
  // The link has been followed; a reload from here should not follow it again.
  if (location.search || location.hash) setAddress(location.pathname);
}

/** Sets what a reload will find: the address, and any `state` that must not show in it. */
export function setAddress(address: string, state: object = {}): void {
  history.replaceState({ ...state, step: history.state?.step }, "", address);
}
