import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { goBack } from "../../platform/navigation.ts";
import { Choice } from "../../ui/fields.tsx";
import { Panel } from "../../ui/panel.tsx";
import { DataPage } from "./data_page.tsx";
import { FoundPage } from "./found_page.tsx";
import { MissedPage } from "./missed_page.tsx";
import { ScoresPage } from "./scores_page.tsx";

const PAGE_NAMES = ["found", "missed", "scores", "data"] as const;
const PAGES = { found: FoundPage, missed: MissedPage, scores: ScoresPage, data: DataPage };

/** The book stays open at its page while a replay or a list is looked at. */
const page = signal<keyof typeof PAGES>("found");

export function WordBookScreen(): VNode {
  const Page = PAGES[page.value];
  return (
    <Panel title="Word book" class="wide tall word-book" onBack={goBack}>
      <Choice
        bare
        label="Page"
        options={PAGE_NAMES}
        value={page.value}
        onChange={(name) => page.value = name}
      />
      <Page />
    </Panel>
  );
}
