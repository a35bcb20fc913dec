/** Every word that a hand holds: as a list, or to be found one by one after the hand, for no score. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { HUNTS, mergeHunts } from "../../../formats/saves/hunts.ts";
import type { Holding } from "../../../rules/hand/offers.ts";
import { shortageOf } from "../../../rules/hand/rack.ts";
import { scored } from "../../../rules/hand/score.ts";
import { fold } from "../../../rules/language.ts";
import { type Lexicon, refusalOf } from "../../../rules/lexicon.ts";
import type { ScoredWord } from "../../../rules/rules.ts";
import { EFFECTS } from "../../platform/audio/effects.ts";
import { playEffect } from "../../platform/audio/mod.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/fields.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { refusalText } from "../../ui/wording.ts";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { InLanguage } from "../../ui/words/in_language.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { shortageText } from "./wording.ts";

/** A hand of fifteen holds thousands of words, which are slow to draw and no use to read. */
const MAX_OF_A_LENGTH = 60;

/** The words of one tier that a hand holds. */
export function wordsIn(deal: Holding, lexicon: Lexicon, tier: "common" | "clean"): string[] {
  return lexicon[tier].wordsFrom(deal.letters).filter((word) =>
    word.length >= deal.shortest && !lexicon.slurs.has(word)
  );
}

interface WordsByLengthProps {
  /** The words that matter most come first, as the last of a length may be left out. */
  readonly words: readonly string[];
  readonly found: ReadonlySet<string>;
  unfoundChip(word: string): VNode;
}

/** Words in a row for each length, the longest first, with those found marked. */
function WordsByLength({ words, found, unfoundChip }: WordsByLengthProps): VNode {
  const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => b - a);
  return (
    <dl class="hand-words">
      {lengths.map((length) => {
        const row = words.filter((word) => word.length === length);
        const shown = row.filter((word, index) => index < MAX_OF_A_LENGTH || found.has(word));
        const label = t("{length} letters", { length });
        return (
          <div key={length}>
            <dt>
              {label} <b>{row.filter((word) => found.has(word)).length}/{row.length}</b>
            </dt>
            <dd>
              <ul class="chips" aria-label={label}>
                {shown.map((word) => found.has(word) ? foundChip(word) : unfoundChip(word))}
                {shown.length < row.length && <li>+{row.length - shown.length}</li>}
              </ul>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function foundChip(word: string): VNode {
  return (
    <li key={word} class="found">
      <Icon name="check" /> <DefinedWord word={word} /> <span class="unseen">{t("found")}</span>
    </li>
  );
}

export interface HandProps {
  readonly deal: Holding;
  readonly lexicon: Lexicon;
  /** The words that were made of it. */
  readonly played: readonly ScoredWord[];
}

/** Every word of a hand that the game would offer, and any other that was played. */
export function AllWords({ deal, lexicon, played }: HandProps): VNode {
  const found = foundIn(deal, played);
  const common = new Set(wordsIn(deal, lexicon, "common"));
  const words = [...new Set([...common, ...wordsIn(deal, lexicon, "clean"), ...found])];
  const chip = (word: string) => (
    <li key={word} class={common.has(word) ? "" : "rare"}>
      <DefinedWord word={word} />
    </li>
  );
  return (
    <>
      <WordsByLength words={words} found={found} unfoundChip={chip} />
      <p class="hint">{t("Rare words have a dashed edge.")}</p>
    </>
  );
}

const hunts = new Stored(HUNTS);

function keyOf({ language, letters }: Holding): string {
  return `${language} ${[...letters].sort().join("")}`;
}

/** The words that were played in a hand, and those found in it since. */
function foundIn(deal: Holding, played: readonly ScoredWord[]): Set<string> {
  const hunt = hunts.value.find(({ hand }) => hand === keyOf(deal));
  return new Set([...played.map(({ word }) => word), ...hunt?.found ?? []]);
}

export function Hunt({ deal, lexicon, played }: HandProps): VNode {
  const words = useMemo(() => wordsIn(deal, lexicon, "common"), [deal]);
  const text = useSignal("");
  const answer = useSignal("");
  const found = foundIn(deal, played);
  const count = words.filter((word) => found.has(word)).length;

  function submit(event: Event): void {
    event.preventDefault();
    const word = fold(lexicon.language, text.value.trim());
    text.value = "";
    if (word) answer.value = faultOf(word) ?? take(word);
  }
  function faultOf(word: string): string | undefined {
    const shortage = shortageOf(deal.letters, word);
    const refusal = refusalOf(lexicon, word, deal.shortest);
    if (shortage) return shortageText(shortage);
    if (refusal) return refusalText({ refusal, word, shortest: deal.shortest }, lexicon);
    if (found.has(word)) return t("You have found {word} already", { word: word.toUpperCase() });
  }
  function take(word: string): string {
    hunts.update((all) => mergeHunts([{ hand: keyOf(deal), found: [word] }], all));
    records.emit({ type: "scored", language: deal.language, words: [scored(word, deal)] });
    const isCommon = words.includes(word);
    playEffect(isCommon && count + 1 === words.length ? EFFECTS.levelWon : EFFECTS.star);
    const values = { word: word.toUpperCase() };
    return isCommon ? t("{word}: found!", values) : t("{word} is a rare word: a bonus!", values);
  }

  return (
    <Panel title={t("Find them all")} class="wide tall hand-hunt" onBack={goBack}>
      <form class="stack centred" onSubmit={submit}>
        <div class="row">
          {[...deal.letters].map((letter, index) => (
            <button
              key={index}
              type="button"
              class="bare"
              onClick={() => text.value += letter}
            >
              <TileText text={letter} language={deal.language} />
            </button>
          ))}
        </div>
        <div class="row">
          <TextField
            data-first-focus
            bare
            verbatim
            class="word"
            label={t("Word")}
            placeholder=""
            maxLength={2 * deal.letters.length}
            value={text.value}
            onChange={(value) => text.value = value}
          />
          <Button
            icon="undo"
            label={t("Undo")}
            onClick={() => text.value = text.value.slice(0, -1)}
          />
          <button type="submit" class="button primary">{t("Submit")}</button>
        </div>
        <p role="status">
          <b>
            {count === words.length
              ? t("You found every common word!")
              : t("{count} of {total} found.", { count, total: words.length })}
          </b>{" "}
          {answer.value}
        </p>
      </form>
      <InLanguage code={deal.language}>
        <WordsByLength words={words} found={found} unfoundChip={blankChip} />
      </InLanguage>
    </Panel>
  );
}

function blankChip(word: string): VNode {
  return <li key={word} class="blank" aria-label={t("not found yet")}>{"·".repeat(word.length)}
  </li>;
}
