/** One list, for a pupil first and then for its teacher. It shows none of the words. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen, useIsShown } from "../../platform/navigation.ts";
import { preferReading, reading } from "../../platform/speech.ts";
import { ListWays } from "../../play/list_words/activities.ts";
import { languageName, ReadingFields, useCream } from "../../play/spelling/comfort.tsx";
import { Dictation, Whiteboard } from "../../play/spelling/whiteboard.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { Activities, activitySettings, HostButton, ListGames, ShareList } from "./activities.tsx";
import { PastReports } from "./list_report.tsx";
import { Sheets } from "./sheets.tsx";
import { addList, idOf, type ListMarking, sampleOf, setMarking } from "./store.ts";

interface ListPageProps {
  readonly list: SpellingList;
  /** Defaults to the id of the saved list with the same words, if there is one. */
  readonly id?: string;
  onSaved(): void;
}

export function ListPage({ onSaved, ...props }: ListPageProps): VNode {
  const { start } = useContext(ListWays);
  useCream(useIsShown());
  const marking = useSignal<ListMarking>({});
  const list = { ...props.list, ...marking.value };
  const { name, language, entries } = list;
  const id = props.id ?? idOf(list);

  const savedId = () => id ?? addList(list);
  function save(): void {
    addList(list);
    onSaved();
  }
  function mark(changes: ListMarking): void {
    marking.value = { ...marking.value, ...changes };
    if (id) setMarking(id, changes);
  }
  const dictated = () => start({ ...activitySettings(sampleOf(list), "test"), dictated: true });
  return (
    <Panel title={name || t("Your list")} class="list-page" onBack={goBack}>
      <p class="hint centred">
        {t("{count, plural, one {# word} other {# words}}", { count: entries.length })}
        {` · ${languageName(language)}`}
      </p>
      <Activities isLarge load={() => Promise.resolve(sampleOf(list))} />
      <ListGames language={language} savedId={savedId} />
      {!id && <Button icon="save" onClick={() => attempt(save)}>{t("Save list")}</Button>}
      <PastReports list={list} />
      <details>
        <summary>{t("Voice and reading")}</summary>
        <div class="stack">
          <ReadingFields language={language} />
          <Toggle
            label={t("Always give me tiles")}
            hint={t("In Learn and Practise. The report names them as a help.")}
            value={reading.value.tiles}
            onChange={(tiles) => preferReading({ tiles })}
          />
          <Button icon="people" onClick={dictated}>{t("Take a test that is read out")}</Button>
        </div>
      </details>
      <details open={props.id !== undefined}>
        <summary>{t("For the teacher")}</summary>
        <div class="stack">
          <div class="list-actions for-teacher">
            <Button onClick={() => openScreen(<Whiteboard list={list} onBack={goBack} />)}>
              {t("Whiteboard")}
            </Button>
            <Button onClick={() => openScreen(<Dictation list={list} onBack={goBack} />)}>
              {t("Dictate")}
            </Button>
            <Button icon="print" onClick={() => openScreen(<Sheets list={list} />)}>
              {t("Sheets")}
            </Button>
            <ShareList list={list} />
          </div>
          <HostButton savedId={savedId} />
          <Toggle
            label={t("Ignore accents")}
            value={list.ignoreAccents ?? false}
            onChange={(ignoreAccents) => mark({ ignoreAccents })}
          />
          <Toggle
            label={t("Ignore capitals")}
            hint={t("The link carries both choices, and the report states them.")}
            value={list.ignoreCapitals ?? false}
            onChange={(ignoreCapitals) => mark({ ignoreCapitals })}
          />
        </div>
      </details>
    </Panel>
  );
}
