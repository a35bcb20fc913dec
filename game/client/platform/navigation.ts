/**
 * The one stack of screens. A screen under another is out of the page but keeps its state, so
 * going back finds it, and its focus, as they were left.
 */
import { computed, signal } from "@preact/signals";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { newId } from "./new_id.ts";

export interface ScreenEntry {
  /** Tells apart two screens of one kind, so that the second starts with fresh state. */
  readonly key: string;
  readonly screen: VNode;
  /** Shown while another screen loads, or when that has failed. */
  readonly isCover?: boolean;
  /** It took the place of all that was there, so the title after it starts afresh. */
  readonly isFirst?: boolean;
}

/** The screens above the title, topmost last. */
export const screens = signal<readonly ScreenEntry[]>([]);

export const currentScreen = computed(() => screens.value.at(-1));

/** The screen that the player is on, or will be once its cover is gone. The title has none. */
export function uncoveredScreen(): ScreenEntry | undefined {
  return screens.value.findLast(({ isCover }) => !isCover);
}

export const IsShown = createContext(true);

/** False while the component's screen is under another. It should then not draw or hear keys. */
export function useIsShown(): boolean {
  return useContext(IsShown);
}

/** Opens a screen from which `goBack` returns to this one. */
export function openScreen(screen: VNode): void {
  // A double click asks twice for a screen that is still on its way.
  if (uncoveredScreen()?.screen.type === screen.type) return;
  screens.value = [...screens.value, { key: newId(), screen }];
}

/** Puts a screen in the place of the one that the player is on. */
export function swapScreen(screen: VNode): void {
  const old = uncoveredScreen();
  const swap = (entry: ScreenEntry) => entry === old ? { ...entry, key: newId(), screen } : entry;
  screens.value = screens.value.map(swap);
}

/** Shows a screen for the time being, and returns a function that takes it away again. */
export function coverWith(screen: VNode): () => void {
  const entry = { key: newId(), screen, isCover: true };
  screens.value = [...screens.value, entry];
  return () => screens.value = screens.value.filter((other) => other !== entry);
}

/** Shows a screen from which `goBack` leads to the title. */
export function showScreen(screen: VNode): void {
  screens.value = [{ key: newId(), screen, isFirst: true }];
}

export function goBack(): void {
  if (screens.value.length <= 1) showTitle();
  else screens.value = screens.value.slice(0, -1);
}

export function showTitle(): void {
  screens.value = [];
  // A reload from here should not follow the last link, or take up the last run, again.
  setAddress(location.pathname);
}

/** Sets what a reload will find: the address, and any `state` that must not show in it. */
export function setAddress(address: string, state: object = {}): void {
  history.replaceState({ ...state, step: history.state?.step }, "", address);
}
