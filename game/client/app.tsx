import { Fragment, type VNode } from "preact";
import { currentScreen } from "./navigation.ts";
import { Title } from "./screens/title.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { DefinitionTip } from "./ui/defined_word.tsx";
import { MuteButton } from "./ui/mute_button.tsx";
import { Toasts } from "./ui/toasts.tsx";

export function App(): VNode {
  const current = currentScreen.value;
  return (
    <>
      {current ? <Fragment key={current.key}>{current.screen}</Fragment> : <Title />}
      <MuteButton />
      <DefinitionTip />
      <Toasts />
      <Announcer />
    </>
  );
}
