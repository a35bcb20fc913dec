/** What the word book leads to, which the app passes in. */
export interface WordBookProps {
  onPlay(): void;
  onPractise(words: string[], language: string): void;
  onMakeList(words: string[], language: string): void;
  /** Throws an error that says what is wrong with the file. */
  onReplayFile(text: string): Promise<void>;
  onImported(): void;
}

export interface PageProps extends WordBookProps {
  /** The code of the language whose words are shown. */
  readonly language: string;
}
