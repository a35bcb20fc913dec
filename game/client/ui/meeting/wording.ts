import { t } from "../../platform/messages.ts";
import type { Poller } from "../../platform/network/polling.ts";

/** In two halves, which are easier to read out. */
export function codeText(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

/** Why the screen may be out of date, if it may. */
export function troubleText({ state }: Poller): string | undefined {
  if (state.value === "unreachable") return t("No connection. Still trying…");
  if (state.value === "resting") return t("Still there? Touch the screen or press a key.");
}

export function needsNewerText(): string {
  return t("This needs a newer version of Letter Rain. Close its tabs, and open the link again.");
}
