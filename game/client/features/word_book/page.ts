import type { Card } from "../../../formats/saves/practice.ts";

/** What the word book leads to, which the app passes in. */
export interface WordBookProps {
  onPlay(): void;
  onPractise(cards: Card[], language: string): void;
  onMakeList(cards: Card[], language: string): void;
  /** Throws an error that says what is wrong with the file. */
  onReplayFile(text: string): Promise<void>;
  onImported(): void;
}

export interface PageProps extends WordBookProps {
  /** The code of the language whose words are shown. */
  readonly language: string;
}
