import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { screens } from "../platform/navigation.ts";
import { OpenOptions } from "../play/pause.tsx";
import { Announcer } from "../ui/announcer.tsx";
import { DefinitionTip } from "../ui/defined_word.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { MuteButton } from "./mute_button.tsx";
import { openOptions } from "./open.tsx";
import { ScreenStack } from "./screen_stack.tsx";
import { Title } from "./title.tsx";

const TITLE = { key: "title", screen: <Title /> };

export function App(): VNode {
  // Passed on to the page's one handler, which replaces the screen that threw.
  useErrorBoundary((error) => reportError(error));
  const title = screens.value[0]?.isFirst ? [] : [TITLE];
  return (
    <OpenOptions.Provider value={openOptions}>
      <ScreenStack entries={[...title, ...screens.value]} />
      <MuteButton />
      <DefinitionTip />
      <Toasts />
      <Announcer />
    </OpenOptions.Provider>
  );
}
