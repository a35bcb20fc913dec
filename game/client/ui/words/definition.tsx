import type { VNode } from "preact";
import type { Definition as Meaning } from "../../../formats/definitions.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { rich, t } from "../../platform/messages.ts";
import { define } from "../../platform/words/definitions.ts";
import { spellingsOf } from "../../platform/words/spellings.ts";
import { useLoaded } from "../use_loaded.ts";
import { useWordLanguage } from "./in_language.tsx";

interface WordProps {
  readonly word: string;
}

interface Found {
  /** Each way to write a word's tiles: côte, and côté. */
  readonly spellings: readonly string[];
  /** Those that have a definition, with it. */
  readonly meanings: readonly [string, Meaning][];
}

async function find(word: string, language: string): Promise<Found> {
  const spellings = await spellingsOf(word, language);
  const meanings = new Map<string, [string, Meaning]>();
  for (const spelling of spellings) {
    const meaning = await define(spelling, language);
    if (meaning && !meanings.has(meaning.gloss)) meanings.set(meaning.gloss, [spelling, meaning]);
  }
  return { spellings, meanings: [...meanings.values()] };
}

/** What a word means, in a line or two, or else where to look it up. */
export function Definition({ word }: WordProps): VNode {
  return (
    <span class="definition">
      <Glosses word={word} />
    </span>
  );
}

function Glosses({ word }: WordProps): VNode {
  const language = useWordLanguage();
  const { status, value } = useLoaded(`${language} ${word}`, () => find(word, language));
  if (!value) return <>{status === "loading" ? "…" : t("The definition did not load.")}</>;
  const { spellings, meanings } = value;
  if (meanings.length === 0) {
    return (
      <>
        {t("We have no definition of this word.")} <LookUp spellings={spellings} />
      </>
    );
  }
  const glosses = meanings.map(([spelling, { partOfSpeech, formOf, gloss }], index) => {
    const part = partText(partOfSpeech);
    const base = language === DEFAULT_LANGUAGE ? formOf?.toUpperCase() : formOf;
    return (
      <span key={spelling}>
        {index > 0 && <br />}
        {meanings.length > 1 && <b lang={language} translate={false}>{`${spelling} `}</b>}
        <i>{base ? t("{part}, a form of {base}:", { part, base }) : t("{part}:", { part })}</i>{" "}
        <span lang={language}>{gloss}</span>
      </span>
    );
  });
  if (language === DEFAULT_LANGUAGE) return <>{glosses}</>;
  // Many of these glosses are Wiktionary's, whose page credits their authors.
  return (
    <>
      {glosses}
      <br />
      <LookUp spellings={spellings} />
    </>
  );
}

function partText(part: string): string {
  return t(
    "{part, select, other {{part}}} ##noun, verb, adjective, adverb, pronoun, preposition, conjunction, determiner, exclamation, slang",
    { part },
  );
}

function LookUp({ spellings }: Pick<Found, "spellings">): VNode {
  const language = useWordLanguage();
  const links = spellings.map((spelling, index) => (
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
