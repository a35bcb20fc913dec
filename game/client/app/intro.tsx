import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useKeys } from "../platform/input/keyboard.ts";
import { t } from "../platform/messages.ts";
import { reducedMotion } from "../platform/preferences.ts";
import { Logo } from "./logo.tsx";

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
