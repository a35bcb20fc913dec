import { signal } from "@preact/signals";

type Layout = ReadonlyMap<string, string>;

/** Only Chromium has this, and TypeScript does not know it. */
interface WithKeyboard extends Navigator {
  readonly keyboard?: { getLayoutMap?(): Promise<Layout> };
}

const layout = signal<Layout>(new Map());

/** A frame may be refused the layout. The names are then QWERTY's, as in other browsers. */
export function loadKeyNames(): void {
  const { keyboard } = navigator as WithKeyboard;
  keyboard?.getLayoutMap?.().then((map) => layout.value = map, () => {});
}

/** What is printed on the key at the position `code`. */
export function keyName(code: string): string {
  return layout.value.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
}
