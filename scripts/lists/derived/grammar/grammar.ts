/** What a language's source does not say about the forms of its words. */
export interface Grammar {
  /**
   * Spellings that may be forms of `lemma`, besides the `listed` ones that the source gives it.
   * Many are no words: the caller keeps those that the source has.
   */
  guessForms(lemma: string, listed: readonly string[]): string[];
  /** Whether a guess that the source lacks is a word too, if people write it. */
  readonly addsWords: boolean;
}
