import type { VNode } from "preact";
import { localDate } from "../../../formats/api/calendar.ts";
import { type Card, isDue, isKnown, REST_DAYS } from "../../../formats/saves/practice.ts";
import { groupBy } from "../../../rules/group_by.ts";
import { isLanguage } from "../../../rules/language.ts";
import { dateText, listText, t } from "../../platform/messages.ts";
import { languageName } from "../../play/spelling/comfort.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { DefinedWord } from "../../ui/words/defined_word.tsx";
import { cardsOf, practice, wordBook } from "./store.ts";

const WORDS_A_PRACTICE = 10;
const MAX_SHOWN = 200;

export interface PracticeProps {
  onPractise(cards: Card[], language: string): void;
  onMakeList(cards: Card[], language: string): void;
}

/** The cards of the chosen language, and then of each that has no dictionary to choose. */
export function MissedPage(
  { play, ...props }: PracticeProps & { language: string; play: VNode },
): VNode {
  const piles = [...groupBy(cardsOf(practice.value, wordBook.value), ({ language }) => language)]
    .filter(([language]) => language === props.language || !isLanguage(language))
    .sort(([a], [b]) => Number(isLanguage(b)) - Number(isLanguage(a)))
    .map(([language, cards]) => (
      <Pile
        key={language}
        {...props}
        language={language}
        cards={cards}
      />
    ));
  const text = t("Good words that you miss, in any game, wait here to be practised.");
  return piles.length > 0 ? <>{piles}</> : <Empty picture="bulb" text={text} action={play} />;
}

function Pile(props: PracticeProps & { language: string; cards: readonly Card[] }): VNode {
  const { cards, language, onPractise, onMakeList } = props;
  const today = localDate(Date.now());
  // Those that have come furthest go first, or new misses would keep them from ever being known.
  const due = cards.filter((card) => isDue(card, today)).sort((a, b) => b.step - a.step);
  const resting = cards.filter((card) => !isKnown(card) && !isDue(card, today));
  const known = cards.filter(isKnown).length;
  const [nextDay] = resting.map((card) => card.due).sort();
  // A list's words are written and a game's are dealt, so one practice is of one kind.
  const written = due.filter(({ notes }) => notes);
  const next = (written.length > 0 ? written : due).slice(0, WORDS_A_PRACTICE);
  return (
    <>
      <div>
        <h2>
          {t("{count, plural, one {# word} other {# words}} to practise", { count: due.length })}
          {!isLanguage(language) && ` · ${languageName(language)}`}
        </h2>
        <p class="hint">
          {t("A word that you make comes back after {days} days. Then it is known.", {
            days: listText(REST_DAYS.map(String)),
          })}
        </p>
      </div>
      {due.length > 0 && (
        <div class="row">
          <Button primary icon="play" onClick={() => onPractise(next, language)}>
            {t("Practise")}
          </Button>
          <Button icon="list" onClick={() => onMakeList(due.slice(0, MAX_SHOWN), language)}>
            {t("Make them a list")}
          </Button>
        </div>
      )}
      <Cards label={t("Missed words")} cards={due} />
      {nextDay && (
        <>
          <h2>
            {t("Resting until {date} or later", { date: dateText(nextDay, { dateStyle: "long" }) })}
          </h2>
          <Cards label={t("Resting words")} cards={resting} />
        </>
      )}
      {known > 0 && <h2>{t("{known, plural, one {# word} other {# words}} known", { known })}</h2>}
    </>
  );
}

function Cards({ label, cards }: { label: string; cards: readonly Card[] }): VNode {
  return (
    <ul class="chips" aria-label={label}>
      {cards.slice(0, MAX_SHOWN).map(({ word, language, notes, step }) => (
        <li key={word}>
          {notes
            ? <bdi class="word written" lang={language} translate={false}>{word}</bdi>
            : <DefinedWord word={word} />}
          {notes?.clue && <bdi class="hint" translate={false}>{` ${notes.clue}`}</bdi>}{" "}
          {step > 0 && <b>{step}/{REST_DAYS.length + 1}</b>}
        </li>
      ))}
    </ul>
  );
}
