import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Dictionary } from "../../../../wasm/types.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { loadSearches } from "../../platform/words/searches.ts";
import { Empty } from "../../ui/controls/empty.tsx";
import { TextField } from "../../ui/controls/fields.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { Definition } from "../../ui/words/definition.tsx";
import { useWordLanguage } from "../../ui/words/in_language.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";

/** The most words shown for each kind of answer. */
const MAX_FOUND = 120;
const MAX_SUGGESTED = 5;
const MAX_BLANKS = 2;
const MAX_QUERY = 24;

interface Findings {
  /** Left out for a pattern. */
  readonly check?: { readonly word: string; readonly isWord: boolean };
  readonly near: readonly string[];
  readonly matching: readonly string[];
  readonly anagrams: readonly string[];
  /** Shorter words from the same letters, the longest first. */
  readonly within: readonly string[];
}

/**
 * All that one query can mean. `scoring` decides what is a word, but only clean words are offered.
 * Throws a `SyntaxError` for a broken pattern.
 */
export function find(scoring: Dictionary, query: string): Findings {
  const clean = scoring.tier("clean");
  const text = scoring.fold(query.replace(/\s/g, "").replace(/[._]/g, "?"));
  const limit = { limit: MAX_FOUND };
  const isPattern = /[?*[\]]/.test(text);
  const isRack = !/[*[\]]/.test(text) && text.split("?").length - 1 <= MAX_BLANKS;
  const isWord = !isPattern && scoring.has(text);
  const within = isRack ? clean.wordsFrom(text).filter(({ length }) => length < text.length) : [];
  return {
    check: isPattern ? undefined : { word: text, isWord },
    near: isPattern || isWord ? [] : clean.suggest(text, { limit: MAX_SUGGESTED }),
    matching: isPattern ? clean.matching(text, limit) : [],
    anagrams: isRack ? clean.anagrams(text, limit).filter((word) => word !== text) : [],
    within: within.sort((a, b) => b.length - a.length).slice(0, MAX_FOUND),
  };
}

export function FinderPage({ language }: { readonly language: string }): VNode {
  const query = useSignal("");
  const { status, value: words } = useLoaded(language, () => loadSearches(language));
  const scoring = preferences.value.family ? words?.tier("clean") : words;
  return (
    <>
      <TextField
        bare
        verbatim
        label={t("A word, some letters or a pattern")}
        autocapitalize="none"
        maxLength={MAX_QUERY}
        value={query.value}
        onChange={(text) => query.value = text}
      />
      {status === "failed" && (
        <p class="empty">{t("This page did not load. Check the connection.")}</p>
      )}
      {scoring && query.value.trim() ? <Answers scoring={scoring} query={query.value} /> : (
        <Empty
          picture="search"
          text={t(
            "Check a word, or find its anagrams. In a pattern, ? is any letter and * is any run of them.",
          )}
        />
      )}
    </>
  );
}

function Answers({ scoring, query }: { scoring: Dictionary; query: string }): VNode {
  const language = useWordLanguage();
  let findings: Findings;
  try {
    findings = find(scoring, query);
  } catch {
    return <p class="empty" role="status">{t("That is not a whole pattern yet.")}</p>;
  }
  const { check, near, matching, anagrams, within } = findings;
  const word = check?.word.toUpperCase() ?? "";
  return (
    <>
      <div class="word-check" role="status">
        {check?.isWord && <TileText fitted text={check.word} language={language} />}
        {check && (
          <p>
            <Icon name={check.isWord ? "check" : "cross"} />{" "}
            <b>
              {check.isWord
                ? t("{word} is a word.", { word })
                : t("{word} is not a word", { word })}
            </b>{" "}
            {check.isWord && <Definition word={check.word} />}
          </p>
        )}
        {!check && matching.length === 0 && <p>{t("No word fits this pattern.")}</p>}
      </div>
      <Words label={t("Did you mean")} words={near} />
      <Words label={t("Words that fit")} words={matching} />
      <Words label={t("Anagrams")} words={anagrams} />
      <Words label={t("Shorter words in it")} words={within} />
    </>
  );
}

function Words({ label, words }: { label: string; words: readonly string[] }): VNode | null {
  if (words.length === 0) return null;
  return (
    <section class="stack">
      <h2>{label}</h2>
      <ul class="chips" aria-label={label}>
        {words.map((word) => (
          <li key={word}>
            <DefinedWord word={word} />
          </li>
        ))}
      </ul>
      {words.length === MAX_FOUND && (
        <p class="hint">{t("These are the first {count, number}.", { count: MAX_FOUND })}</p>
      )}
    </section>
  );
}
