/** The ways into the lists' screens, which are fetched only when they are wanted. */
import { parseListLink } from "../../../formats/list_link.ts";
import { goBack, openScreen, showScreen } from "../../platform/navigation.ts";
import { whileLoading } from "../../ui/loading.tsx";

export function openLists(): Promise<void> {
  return whileLoading(async () => {
    const { ListsScreen } = await import("./lists_screen.tsx");
    openScreen(<ListsScreen />);
  });
}

/** Offers to save the words of a link as a new list, and then shows the lists. */
export function followListLink(text: string): Promise<void> {
  const draft = parseListLink(text);
  function showLists(): void {
    goBack();
    void openLists();
  }
  return whileLoading(async () => {
    const { ListEditor } = await import("./editor.tsx");
    showScreen(<ListEditor draft={draft} onSaved={showLists} />);
  });
}
