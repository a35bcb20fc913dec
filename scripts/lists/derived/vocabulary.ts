/** A language's words as they are written, and which of them are forms of one lemma. */
import { fold, type Language } from "../../../game/rules/language.ts";
import type { Entry } from "./sources.ts";

export interface Vocabulary {
  readonly spellings: ReadonlySet<string>;
  /** `lemma` itself, and its forms among the spellings. */
  formsOf(lemma: string): string[];
}

/** A word that the sources lack. It inflects as its model does, if it has one. */
export interface Addition {
  readonly lemma: string;
  readonly model?: string;
}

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

export interface VocabularySources {
  readonly language: Language;
  /** A later source adds only what the earlier ones cannot spell. */
  readonly sources: readonly (readonly Entry[])[];
  readonly additions: readonly Addition[];
  readonly grammar?: Grammar;
  /** Whether people write this often enough for a guess of the grammar's to be a word. */
  isAttested(spelling: string): boolean;
}

export function createVocabulary(parts: VocabularySources): Vocabulary {
  const { language, sources, additions, grammar, isAttested } = parts;
  const spellings = new Set<string>();
  const listed = new Map<string, string[]>();
  function enter(lemma: string, forms: readonly string[]): void {
    listed.set(lemma, [...listed.get(lemma) ?? [], ...forms]);
    for (const form of forms) spellings.add(form);
  }
  function newTo(known: Iterable<string>): (spelling: string) => boolean {
    const tiles = new Set(Array.from(known, (spelling) => fold(language, spelling)));
    return (spelling) => !tiles.has(fold(language, spelling));
  }
  const guesses = (lemma: string) => grammar?.guessForms(lemma, listed.get(lemma) ?? []) ?? [];
  const formsOf = (lemma: string) => [
    ...new Set([
      lemma,
      ...listed.get(lemma) ?? [],
      ...guesses(lemma).filter((guess) => spellings.has(guess)),
    ]),
  ];

  for (const entries of sources) {
    const isNew = newTo(spellings);
    for (const [lemma, forms] of entries) enter(lemma, forms.filter(isNew));
  }
  for (const { lemma, model } of additions) {
    enter(lemma, model === undefined ? [lemma] : inflectLike(lemma, model, listed.get(model)));
  }
  if (grammar?.addsWords) {
    // CREDITO is CRÉDITO without its accent, and no small CREDO.
    const isNew = newTo(spellings);
    for (const guess of [...listed.keys()].flatMap((lemma) => guesses(lemma).filter(isAttested))) {
      if (isNew(guess)) spellings.add(guess);
    }
  }
  return { spellings, formsOf };
}

/** Swaps the start that all of the model's forms share for that of `lemma`. */
function inflectLike(lemma: string, model: string, forms?: readonly string[]): string[] {
  if (!forms) throw new Error(`"${lemma}" cannot inflect like "${model}", which is no lemma`);
  let shared = model;
  while (!forms.every((form) => form.startsWith(shared))) shared = shared.slice(0, -1);
  const ending = model.slice(shared.length);
  if (!lemma.endsWith(ending)) {
    throw new Error(`"${lemma}" cannot inflect like "${model}": it does not end in "${ending}"`);
  }
  const stem = lemma.slice(0, lemma.length - ending.length);
  return forms.map((form) => stem + form.slice(shared.length));
}
