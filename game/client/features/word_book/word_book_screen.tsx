import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { DataPage, type DataProps } from "./data_page.tsx";
import { FoundPage } from "./found_page.tsx";
import { MissedPage } from "./missed_page.tsx";
import { ScoresPage } from "./scores_page.tsx";

const PAGE_NAMES = ["found", "missed", "scores", "data"] as const;
const PAGES = { found: FoundPage, missed: MissedPage, scores: ScoresPage, data: DataPage };

export function WordBookScreen(props: DataProps & { onPractise(words: string[]): void }): VNode {
  const page = useSignal<keyof typeof PAGES>("found");
  const Page = PAGES[page.value];
  const names = { found: t("Found"), missed: t("Missed"), scores: t("Scores"), data: t("Data") };
  return (
    <Panel title={t("Word book")} class="wide tall word-book" onBack={goBack}>
      <Choice
        bare
        label={t("Page")}
        options={PAGE_NAMES}
        nameOf={(name) => names[name]}
        value={page.value}
        onChange={(name) => page.value = name}
      />
      <Page {...props} />
    </Panel>
  );
}
