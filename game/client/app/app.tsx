import { createPortal, type VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../platform/messages.ts";
import { currentScreen, IsShown, screens, showScreen } from "../platform/navigation.ts";
import { toasts } from "../platform/toast.ts";
import { OpenOptions } from "../play/hud/pause.tsx";
import { ListWays } from "../play/list_words/activities.ts";
import { records } from "../play/records/records.ts";
import { Announcer } from "../ui/announcer.tsx";
import { messageOf } from "../ui/error_text.ts";
import { Problem } from "../ui/panels/problem.tsx";
import { DefinitionTip } from "../ui/words/defined_word.tsx";
import { MuteButton } from "./mute_button.tsx";
import { LIST_WAYS, openOptions } from "./open.tsx";
import { Title } from "./title/title.tsx";

const TITLE = { key: "title", screen: <Title /> };

const FOCUSABLE = "button, input, select, textarea, a, [tabindex]";

export function App(): VNode {
  // Passed on to the page's one handler, which replaces the screen that threw.
  useErrorBoundary((error) => reportError(error));
  const entries = screens.value[0]?.isFirst ? screens.value : [TITLE, ...screens.value];
  return (
    <OpenOptions.Provider value={openOptions}>
      <ListWays.Provider value={LIST_WAYS}>
        {entries.map((entry) => (
          <Screen key={entry.key} isShown={entry === entries.at(-1)} screen={entry.screen} />
        ))}
      </ListWays.Provider>
      <MuteButton />
      <DefinitionTip />
      <div class="toasts" role="status">
        {toasts.value.slice(0, 1).map(({ text }) => <p key={text}>{text}</p>)}
      </div>
      <Announcer />
    </OpenOptions.Provider>
  );
}

/** Keeps a screen alive while it is under another, and in the page while it is on top. */
function Screen({ isShown, screen }: { isShown: boolean; screen: VNode }): VNode {
  const lastFocus = useRef<HTMLElement>(null);
  const element = useMemo(() => {
    const element = document.createElement("div");
    // Safari gives a clicked button no focus, so a click counts too.
    for (const type of ["focusin", "click"]) {
      element.addEventListener(type, ({ target }) => {
        if (target instanceof Element) lastFocus.current = target.closest(FOCUSABLE);
      });
    }
    return element;
  }, []);
  useLayoutEffect(() => {
    if (isShown && lastFocus.current?.isConnected) lastFocus.current.focus();
  }, [isShown]);
  const attach = (host: HTMLElement | null) => {
    if (host && !host.contains(element)) host.append(element);
  };
  return (
    <IsShown.Provider value={isShown}>
      {isShown && <div ref={attach} />}
      {createPortal(screen, element)}
    </IsShown.Provider>
  );
}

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
