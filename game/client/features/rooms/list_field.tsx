/** The words of a room or of a group's week: pasted, or a list of the class, device or game. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { ClassList } from "../../../formats/api/classes.ts";
import { MAX_LIST_ENTRIES } from "../../../formats/api/rooms.ts";
import { AMERICAN, spellsAmerican } from "../../../formats/ready_lists.ts";
import { OWN_LISTS, toSpellingList } from "../../../formats/saves/own_lists.ts";
import { readEntries } from "../../../formats/word_list/entries.ts";
import { MAX_LENGTH, type SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { loadReadyLists } from "../../platform/words/ready_lists.ts";
import { Select, TextField } from "../../ui/controls/fields.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import type { Bound } from "./forms.tsx";
import { wordsText } from "./wording.ts";

/** Two hundred words with a clue and a sentence each. The page reads so much at once. */
const MAX_PASTE_LENGTH = 100_000;

/** What the field holds. A list that the class has leaves its words on the server. */
export interface Words {
  readonly list?: ClassList | SpellingList;
  readonly fault?: string;
  /** Of a list that was picked. */
  readonly key?: string;
  /** What was pasted, and what of it is in no entry. */
  readonly text?: string;
  readonly leftOut?: readonly string[];
}

function checked(list: ClassList | SpellingList): Words {
  return "entries" in list && list.entries.length > MAX_LIST_ENTRIES ? tooLong() : { list };
}

function tooLong(): Words {
  const max = MAX_LIST_ENTRIES;
  return { fault: t("This list is too long for a room, which takes up to {max} words.", { max }) };
}

interface Offer extends Words {
  readonly key: string;
  readonly from: string;
  readonly name: string;
}

/** The device's lists. Each one's key is its id. */
export function ownOffers(): Offer[] {
  return Stored.of(OWN_LISTS).value.map((own) => {
    const words = "words" in own ? checked(toSpellingList(own)) : tooLong();
    return { ...words, key: own.id, from: t("My lists"), name: own.name };
  });
}

/** The lists to pick from: those that a class holds, the device's, and ready-made ones. */
export function useOffers(language: string, held: readonly ClassList[] = []): Map<string, Offer> {
  const tag = language === "en" && spellsAmerican(navigator.languages) ? AMERICAN : language;
  const ready = useLoaded(tag, () => loadReadyLists(tag)).value;
  return useMemo(() => {
    const from = t("This class’s lists");
    const offers: Offer[] = [
      ...held.toReversed().map((list) => ({ list, key: `held ${list.id}`, from, name: list.name })),
      ...ownOffers(),
      ...(ready ?? []).map(({ group, name, entries }, index) => {
        const list = { name: name.slice(0, MAX_LENGTH.name), language, entries };
        return { list, key: `ready ${index}`, from: group, name };
      }),
    ];
    return new Map(offers.map((offer) => [offer.key, offer]));
  }, [ready]);
}

export function pasted(text: string, language: string): Words {
  try {
    const { entries, title = "", leftOut } = readEntries(text, { language });
    if (entries.length === 0) {
      return { text, fault: text.trim() && t("No word was found in this.") };
    }
    const lost = leftOut.filter(({ reason, text }) => reason !== "repeat" && text !== title);
    const list = { name: title.slice(0, MAX_LENGTH.name), language, entries };
    return { ...checked(list), text, leftOut: lost.map(({ text }) => text) };
  } catch (error) {
    return { text, fault: messageOf(error) };
  }
}

interface ListFieldProps extends Bound<Words> {
  /** Whose words they are, where a form has several such fields. */
  readonly group?: string;
  readonly language: string;
  readonly offers: ReadonlyMap<string, Offer>;
}

export function ListField({ group, language, offers, value, onChange }: ListFieldProps): VNode {
  const { list, fault, key = "", text = "", leftOut = [] } = value;
  const noListText = key ? t("Paste the words") : t("Or pick a list");
  const entries = list && "entries" in list ? list.entries : [];
  return (
    <section class="room-card">
      <h2 translate={false}>{group ?? t("Word list")}</h2>
      {!key && (
        <TextField
          bare
          verbatim
          rows={3}
          label={group ? t("Words for {group}", { group }) : t("Paste the words")}
          placeholder={t("Paste the words")}
          lang={language}
          maxLength={MAX_PASTE_LENGTH}
          value={text}
          onChange={(text) => onChange(pasted(text, language))}
        />
      )}
      {!text && (
        <Select
          bare
          label={group ? t("List for {group}", { group }) : t("Word list")}
          options={["", ...offers.keys()]}
          nameOf={(option) => offers.get(option)?.name ?? noListText}
          groupOf={(option) => offers.get(option)?.from}
          languageOf={(option) => offers.get(option)?.list?.language}
          value={key}
          onChange={(option) => onChange(offers.get(option) ?? {})}
        />
      )}
      <div role="status">
        {fault && <p class="fault">{fault}</p>}
        {list && (
          <p class="hint">
            {text && list.name && <b translate={false}>{`${list.name}: `}</b>}
            <b>{wordsText("length" in list ? list.length : entries.length)}</b>{" "}
            <span translate={false}>{entries.map(({ text }) => text).join(" · ")}</span>
          </p>
        )}
        {list && leftOut.length > 0 && (
          <p class="refusal">{t("Not taken as words: {text}", { text: leftOut.join(" · ") })}</p>
        )}
      </div>
    </section>
  );
}
