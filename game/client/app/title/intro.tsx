import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t } from "../../platform/messages.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import { TileText } from "../../ui/words/tile_text.tsx";

const INTRO_MS = 2000;

/** The name falls into place. Any key or tap skips it. */
export function Intro({ onDone }: { readonly onDone: () => void }): VNode {
  useLayoutEffect(() => {
    const timer = setTimeout(onDone, reducedMotion.value ? 0 : INTRO_MS);
    return () => clearTimeout(timer);
  }, []);
  useKeys(({ key }) => {
    onDone();
    return key === "Enter" || key === " ";
  });
  return (
    <div class="screen intro" onClick={onDone}>
      <Logo />
      <button type="button" class="link">{t("Skip")}</button>
    </div>
  );
}

export function Logo(): VNode {
  return (
    <h1 class="logo">
      <TileText language="en" text="Letter" /> <TileText language="en" text="Rain" />
    </h1>
  );
}
