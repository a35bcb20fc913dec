import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { screens } from "../platform/navigation.ts";
import { toasts } from "../platform/toast.ts";
import { OpenOptions } from "../play/hud/pause.tsx";
import { ListWays } from "../play/list_words/activities.ts";
import { Announcer } from "../ui/announcer.tsx";
import { DefinitionTip } from "../ui/words/defined_word.tsx";
import { MuteButton } from "./mute_button.tsx";
import { LIST_WAYS, openOptions } from "./open.tsx";
import { ScreenStack } from "./screen_stack.tsx";
import { Title } from "./title/title.tsx";

const TITLE = { key: "title", screen: <Title /> };

export function App(): VNode {
  // Passed on to the page's one handler, which replaces the screen that threw.
  useErrorBoundary((error) => reportError(error));
  const title = screens.value[0]?.isFirst ? [] : [TITLE];
  return (
    <OpenOptions.Provider value={openOptions}>
      <ListWays.Provider value={LIST_WAYS}>
        <ScreenStack entries={[...title, ...screens.value]} />
      </ListWays.Provider>
      <MuteButton />
      <DefinitionTip />
      <Toasts />
      <Announcer />
    </OpenOptions.Provider>
  );
}

function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((message) => <p key={message}>{message}</p>)}
    </div>
  );
}
