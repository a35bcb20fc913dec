import type { VNode } from "preact";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";
import { define } from "../../platform/words/definitions.ts";
import { spellingsOf } from "../../platform/words/spellings.ts";
import { useLoaded } from "../use_loaded.ts";
import { useWordLanguage } from "./in_language.tsx";

interface WordProps {
  readonly word: string;
}

/** The ways that a word is really written; until they have loaded, its tiles. */
export function useSpellings(word: string): string[] {
  const language = useWordLanguage();
  return useLoaded(`${language} ${word}`, () => spellingsOf(word, language)).value ?? [word];
}

/** What a word means, in a line or two, or else where to look it up. */
export function Definition({ word }: WordProps): VNode {
  const isEnglish = useWordLanguage() === DEFAULT_LANGUAGE;
  return (
    <span class="definition">{isEnglish ? <Gloss word={word} /> : <LookUp word={word} />}</span>
  );
}

function Gloss({ word }: WordProps): VNode {
  const { status, value } = useLoaded(word, () => define(word));
  if (status === "loading") return <>…</>;
  if (status === "failed") return <>{t("The definition did not load.")}</>;
  if (!value) {
    return (
      <>
        {t("We have no definition of this word.")} <LookUp word={word} />
      </>
    );
  }
  const part = partText(value.partOfSpeech);
  const base = value.formOf?.toUpperCase();
  return (
    <span>
      <i>{base ? t("{part}, a form of {base}:", { part, base }) : t("{part}:", { part })}</i>{" "}
      <span lang={DEFAULT_LANGUAGE}>{value.gloss}</span>
    </span>
  );
}

function partText(part: string): string {
  return t(
    "{part, select, other {{part}}} ##noun, verb, adjective, adverb, pronoun, preposition, conjunction, determiner, exclamation, slang",
    { part },
  );
}

function LookUp({ word }: WordProps): VNode {
  const language = useWordLanguage();
  const links = useSpellings(word).map((spelling, index) => (
    <span key={spelling}>
      {index > 0 && " / "}
      <a
        href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`}
        target="_blank"
        rel="noreferrer"
        lang={language}
        translate={false}
      >
        {spelling}
      </a>
    </span>
  ));
  return <>{rich("Look up {word} in Wiktionary.", { word: <span key="word">{links}</span> })}</>;
}
