import { Fragment, type VNode } from "preact";
import { currentScreen } from "../platform/navigation.ts";
import { Announcer } from "../ui/announcer.tsx";
import { DefinitionTip } from "../ui/defined_word.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { MuteButton } from "./mute_button.tsx";
import { Title } from "./title.tsx";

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
