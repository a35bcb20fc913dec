import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { currentScreen, showScreen } from "../../platform/navigation.ts";
import { records } from "../../play/records/records.ts";
import { messageOf } from "../../ui/error_text.ts";
import { Problem } from "../../ui/panels/problem.tsx";

/** Any error that nothing caught takes down the screens, and shows a way on. */
export function catchCrashes(): void {
  const show = (error: unknown) => {
    // Another script's error, such as an extension's, comes without one.
    if (error && currentScreen.peek()?.screen.type !== Crash) showScreen(<Crash error={error} />);
  };
  addEventListener("error", ({ error }) => show(error));
  addEventListener("unhandledrejection", ({ reason }) => show(reason));
}

function Crash({ error }: { readonly error: unknown }): VNode {
  const cause = messageOf(error);
  const isSaved = records.all.every(({ id }) => records.isSaved(id));
  return (
    <Problem
      title={t("Something went wrong")}
      message={isSaved
        ? t("Your game is saved, and you can take it up again. The cause: {cause}", { cause })
        : cause}
      onRetry={() => location.reload()}
    />
  );
}
