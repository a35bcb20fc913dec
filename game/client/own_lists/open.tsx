/** The ways into the lists' screens, which are fetched only when they are wanted. */
import type { NamedWords } from "../../formats/list_link.ts";
import { goBack, openScreen } from "../navigation.ts";
import { whileLoading } from "../screens/loading.tsx";

export function openLists(): Promise<void> {
  return whileLoading(async () => {
    const { ListsScreen } = await import("./lists_screen.tsx");
    openScreen(<ListsScreen />);
  });
}

/** Offers to save these words as a new list, and then shows the lists. */
export function openListEditor(draft: NamedWords): Promise<void> {
  function showLists(): void {
    goBack();
    void openLists();
  }
  return whileLoading(async () => {
    const { ListEditor } = await import("./editor.tsx");
    openScreen(<ListEditor draft={draft} onSaved={showLists} />);
  });
}
