import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { InLanguage, LanguageNote } from "../../ui/words/in_language.tsx";
import { DataPage, type DataProps } from "./data_page.tsx";
import { FinderPage } from "./finder_page.tsx";
import { FoundPage } from "./found_page.tsx";
import { MissedPage, type PracticeProps } from "./missed_page.tsx";
import { ScoresPage } from "./scores_page.tsx";
import { fileNewWords } from "./store.ts";

/** The app passes in what the pages lead to. */
export function WordBookScreen(props: DataProps & PracticeProps & { onPlay(): void }): VNode {
  useLayoutEffect(() => fileNewWords(), []);
  const language = wordLanguage.value;
  const play = <Button primary icon="play" onClick={props.onPlay}>{t("Play a game")}</Button>;
  const pages = {
    [t("Found")]: <FoundPage language={language} play={play} />,
    [t("Missed")]: <MissedPage {...props} language={language} play={play} />,
    [t("Finder")]: <FinderPage language={language} />,
    [t("Scores")]: <ScoresPage play={play} />,
    [t("Data")]: <DataPage {...props} />,
  };
  const names = Object.keys(pages);
  // By its place, as an import can change the language of the names.
  const page = useSignal(0);
  return (
    <Panel title={t("Word book")} look="paper" class="wide tall word-book" onBack={goBack}>
      <Choice
        bare
        label={t("Page")}
        options={[...names.keys()]}
        nameOf={(index) => names[index] ?? ""}
        value={page.value}
        onChange={(index) => page.value = index}
      />
      <InLanguage code={language}>{Object.values(pages)[page.value]}</InLanguage>
      <LanguageNote language={language} />
    </Panel>
  );
}
