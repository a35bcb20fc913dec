import { openScreen } from "../../platform/navigation.ts";
import { whileLoading } from "../../ui/loading.tsx";

/** The screen is fetched only when it is wanted. */
export function openWordBook(): Promise<void> {
  return whileLoading(async () => {
    const { WordBookScreen } = await import("./word_book_screen.tsx");
    openScreen(<WordBookScreen />);
  });
}
