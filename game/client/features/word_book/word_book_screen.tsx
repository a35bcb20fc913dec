import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Choice } from "../../ui/controls/fields.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { InLanguage, LanguageNote } from "../../ui/words/in_language.tsx";
import { DataPage } from "./data_page.tsx";
import { FinderPage } from "./finder_page.tsx";
import { FoundPage } from "./found_page.tsx";
import { MissedPage } from "./missed_page.tsx";
import type { WordBookProps } from "./page.ts";
import { ScoresPage } from "./scores_page.tsx";
import { fileNewWords } from "./store.ts";

const PAGES = [
  { name: () => t("Found"), Page: FoundPage },
  { name: () => t("Missed"), Page: MissedPage },
  { name: () => t("Finder"), Page: FinderPage },
  { name: () => t("Scores"), Page: ScoresPage },
  { name: () => t("Data"), Page: DataPage },
] as const;

export function WordBookScreen(props: WordBookProps): VNode {
  useLayoutEffect(() => fileNewWords(), []);
  const page = useSignal(0);
  const language = wordLanguage.value;
  const { Page } = PAGES[page.value] ?? PAGES[0];
  return (
    <Panel
      title={t("Word book")}
      look="paper"
      class="wide tall word-book"
      onBack={goBack}
    >
      <Choice
        bare
        label={t("Page")}
        options={[...PAGES.keys()]}
        nameOf={(index) => PAGES[index]?.name() ?? ""}
        value={page.value}
        onChange={(index) => page.value = index}
      />
      <InLanguage code={language}>
        <Page {...props} language={language} />
      </InLanguage>
      <LanguageNote language={language} />
    </Panel>
  );
}
