import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { coverWith, openScreen, showScreen, uncoveredScreen } from "../../platform/navigation.ts";
import { loadProgress } from "../../platform/words/edition.ts";
import { messageOf } from "../error_text.ts";
import { Problem } from "./problem.tsx";

/** Anything quicker than this is not worth a change of screen. */
const PATIENCE_MS = 250;

export function Loading(): VNode {
  return (
    <div class="loading">
      <h1>Letter Rain</h1>
      <progress aria-label={t("Loading")} value={loadProgress.value} />
    </div>
  );
}

/** Runs `task`, under the loading screen if it takes long. */
export async function withProgress<T>(task: () => Promise<T>): Promise<T> {
  let uncover = () => {};
  const timer = setTimeout(() => uncover = coverWith(<Loading />), PATIENCE_MS);
  try {
    return await task();
  } finally {
    clearTimeout(timer);
    uncover();
  }
}

/** Runs `task`, which ends by showing a screen. If it fails, says why and offers another try. */
export async function whileLoading(task: () => Promise<void>): Promise<void> {
  try {
    await withProgress(task);
  } catch (error) {
    const retry = () => {
      dismiss();
      void whileLoading(task);
    };
    const dismiss = coverWith(
      <Problem title={t("Could not load")} message={messageOf(error)} onRetry={retry} />,
    );
  }
}

/**
 * Opens a screen once it has loaded, unless the player has gone elsewhere meanwhile. A link's
 * screen, which `showScreen` puts in the place of all others, is shown in any case.
 */
export function openLoaded(load: () => Promise<VNode>, show = openScreen): Promise<void> {
  return whileLoading(async () => {
    const askedFrom = uncoveredScreen();
    const screen = await load();
    if (show === showScreen || uncoveredScreen() === askedFrom) show(screen);
  });
}
