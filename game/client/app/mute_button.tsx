import type { VNode } from "preact";
import { hasSilentMode } from "../platform/audio/mod.ts";
import { t, useLanguage } from "../platform/messages.ts";
import { prefer, preferences } from "../platform/storage/preferences.ts";
import { toast } from "../platform/toast.ts";
import { Button } from "../ui/controls/button.tsx";

export function silentModeText(): string {
  return t("No sound? Switch off your device’s silent mode.");
}

export function MuteButton(): VNode {
  useLanguage();
  const { muted } = preferences.value;
  return (
    <Button
      class="mute"
      icon={muted ? "muted" : "sound"}
      label={t("Mute")}
      pressed={muted}
      inPlay
      onClick={() => {
        prefer({ muted: !muted });
        if (muted && hasSilentMode()) toast(silentModeText());
        // Reached by keyboard in play, the button would take the game's next Space or Enter.
        const hud = document.querySelector<HTMLElement>(".hud:not(.watched)");
        if (!document.querySelector(".panel")) hud?.focus();
      }}
    />
  );
}
