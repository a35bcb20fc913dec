/** One group's words for a week: pasted, or a list that the class, the device or the game has. */
import type { VNode } from "preact";
import type { ClassList } from "../../../../formats/api/classes.ts";
import { MAX_LIST_ENTRIES } from "../../../../formats/api/rooms.ts";
import type { ReadyList } from "../../../../formats/ready_lists.ts";
import { OWN_LISTS, toSpellingList } from "../../../../formats/saves/own_lists.ts";
import { readEntries } from "../../../../formats/word_list/entries.ts";
import { groupBy } from "../../../../rules/group_by.ts";
import { MAX_LENGTH, type SpellingList } from "../../../../rules/spelling_list.ts";
import { t } from "../../../platform/messages.ts";
import { Stored } from "../../../platform/storage/stored.ts";
import { messageOf } from "../../../ui/error_text.ts";
import { wordsText } from "./wording.ts";

/** Two hundred words with a clue and a sentence each. The page reads so much at once. */
const MAX_PASTE_LENGTH = 100_000;

/** A list that the class holds has an id, and its words stay on the server. */
export type Offer = ClassList | SpellingList;

export interface Words {
  readonly text?: string;
  readonly list?: Offer;
  /** What of the text is in no entry. */
  readonly leftOut?: readonly string[];
  readonly fault?: string;
}

/** The lists to choose from, by where they are from. */
export function offersOf(
  held: readonly ClassList[],
  ready: readonly ReadyList[],
  language: string,
): [string, Offer[]][] {
  const own = Stored.of(OWN_LISTS).value.filter((list) => "words" in list).map(toSpellingList);
  return [
    [t("This class’s lists"), held.toReversed()],
    [t("My lists"), own],
    ...[...groupBy(ready, ({ group }) => group)].map(([group, lists]): [string, Offer[]] => [
      group,
      lists.map(({ name, entries }) => ({
        name: name.slice(0, MAX_LENGTH.name),
        language,
        entries,
      })),
    ]),
  ];
}

function pasted(text: string, language: string): Words {
  try {
    const { entries, title = "", leftOut } = readEntries(text, { language });
    const list = { name: title.slice(0, MAX_LENGTH.name), language, entries };
    const lost = leftOut.filter(({ reason, text }) => reason !== "repeat" && text !== title).map((
      { text },
    ) => text);
    if (entries.length > 0) return { ...chosen(list), text, leftOut: lost };
    return { text, fault: text.trim() && t("No word was found in this.") };
  } catch (error) {
    return { text, fault: messageOf(error) };
  }
}

function chosen(list: Offer): Words {
  const fault = "entries" in list && list.entries.length > MAX_LIST_ENTRIES
    ? t("This list is too long for a room, which takes up to {max} words.", {
      max: MAX_LIST_ENTRIES,
    })
    : undefined;
  return { list, fault };
}

interface ListFieldProps {
  readonly group: string;
  readonly language: string;
  readonly offers: readonly [string, Offer[]][];
  readonly value: Words;
  onChange(words: Words): void;
}

export function ListField({ group, language, offers, value, onChange }: ListFieldProps): VNode {
  const { list, leftOut = [], fault } = value;
  const all = offers.flatMap(([, lists]) => lists);
  return (
    <section aria-label={group}>
      <h2 translate={false}>{group}</h2>
      {(value.text !== undefined || !list) && (
        <textarea
          rows={3}
          lang={language}
          spellcheck={false}
          maxLength={MAX_PASTE_LENGTH}
          aria-label={t("Words for {group}", { group })}
          placeholder={t("Paste the words")}
          value={value.text ?? ""}
          onInput={(event) => onChange(pasted(event.currentTarget.value, language))}
        />
      )}
      {!value.text && (
        <select
          aria-label={t("List for {group}", { group })}
          onChange={({ currentTarget: { selectedIndex } }) => {
            const offer = all[selectedIndex - 1];
            onChange(offer ? chosen(offer) : {});
          }}
        >
          <option>{list ? t("Paste the words") : t("Or pick a list")}</option>
          {offers.filter(([, lists]) => lists.length > 0).map(([from, lists]) => (
            <optgroup key={from} label={from} translate={false}>
              {lists.map(({ name }, index) => <option key={index}>{name}</option>)}
            </optgroup>
          ))}
        </select>
      )}
      <div role="status">
        {fault ? <p class="fault">{fault}</p> : list && (
          <p class="hint">
            {value.text && list.name && <b translate={false}>{`${list.name}: `}</b>}
            <b>{wordsText("entries" in list ? list.entries.length : list.length)}</b>{" "}
            {"entries" in list && (
              <span translate={false}>{list.entries.map(({ text }) => text).join(" · ")}</span>
            )}
          </p>
        )}
        {!fault && leftOut.length > 0 && (
          <p class="owing">{t("Not taken as words: {text}", { text: leftOut.join(" · ") })}</p>
        )}
      </div>
    </section>
  );
}
