/** My lists: a card for each list on the device. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { listSize, type OwnList, toSpellingList } from "../../../formats/saves/own_lists.ts";
import { writeEntries } from "../../../formats/word_list/write.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { rich, t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { ListWays } from "../../play/list_words/activities.ts";
import { languageName } from "../../play/spelling/comfort.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { downloadText } from "../../ui/output/download.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { Activities, HostButton, ListGames, ShareList } from "./activities.tsx";
import { ListEditor } from "./editor.tsx";
import { ReadyLists } from "./ready_lists.tsx";
import { PastReports } from "./list_report.tsx";
import { deleteList, listToPlay, openList, ownLists, saveList, unsavedLists } from "./store.ts";

const MAX_SAMPLE_WORDS = 20;

function newList(): void {
  const list = { name: "", language: wordLanguage.value, entries: [] };
  openScreen(<ListEditor list={list} />);
}

export function ListsScreen(): VNode {
  const deleted = useSignal<readonly OwnList[]>([]);
  const lists = ownLists.value;
  const unsaved = unsavedLists();
  function remove(list: OwnList): void {
    deleteList(list);
    deleted.value = [list, ...deleted.value];
  }
  function restore(list: OwnList): void {
    saveList(list);
    deleted.value = deleted.value.filter((other) => other !== list);
  }
  return (
    <Panel
      title={t("My lists")}
      class={lists.length > 0 ? "wide" : ""}
      onBack={goBack}
      actions={
        <>
          <Button primary icon="pencil" onClick={newList}>{t("New list")}</Button>
          <Button icon="book" onClick={() => openScreen(<ReadyLists />)}>
            {t("Ready-made lists")}
          </Button>
        </>
      }
    >
      <div role="status" class="centred deleted-lists">
        {deleted.value.map((list) => (
          <p key={list.id}>
            {rich("Deleted {name}. <undo>Undo</undo>", {
              name: <bdi translate={false}>{list.name}</bdi>,
              undo: (text) => (
                <LinkButton onClick={() => attempt(() => restore(list))}>{text}</LinkButton>
              ),
            })}
          </p>
        ))}
      </div>
      {lists.map((list) => (
        <ListCard
          key={list.id}
          list={list}
          isSaved={!unsaved.includes(list)}
          onDelete={() => remove(list)}
        />
      ))}
      <PastReports />
      {lists.length > 0 && unsaved.length === 0 && (
        <p class="hint">
          {t(
            "Your lists are kept in this browser only, and it may clear them: Safari does after a week without a visit. To keep one, use Download, or keep the link from Share.",
          )}
        </p>
      )}
      {lists.length === 0 && (
        <Empty
          picture="pencil"
          text={t(
            "Bring this week’s spellings. Learn them, practise them, take a test, and print the result.",
          )}
        />
      )}
    </Panel>
  );
}

interface ListCardProps {
  readonly list: OwnList;
  readonly isSaved: boolean;
  onDelete(): void;
}

function ListCard({ list, isSaved, onDelete }: ListCardProps): VNode {
  const { open } = useContext(ListWays);
  const { id, name, language } = list;
  const written = useMemo(() => "words" in list ? toSpellingList(list) : undefined, [list]);
  const sample = written?.entries.slice(0, MAX_SAMPLE_WORDS).map(({ text }) => text).join(", ");
  // A compiled list needs the engine, which may not load.
  const opening = (use: (list: SpellingList) => void) => () =>
    attempt(async () => use(await openList(list)));
  const download = opening(({ entries }) => downloadText(`${name}.txt`, writeEntries(entries)));
  const edit = opening((list) => openScreen(<ListEditor list={list} id={id} />));
  return (
    <article class="list-card stack" aria-label={name}>
      <div>
        <h3>
          <bdi translate={false}>{name}</bdi>
        </h3>
        <p class="hint sample">
          {t("{count, plural, one {# word} other {# words}}", { count: listSize(list) })}
          <span lang={language} translate={false}>
            {language !== DEFAULT_LANGUAGE && ` · ${languageName(language, language)}`}
            {sample && ` · ${sample}`}
          </span>
        </p>
      </div>
      {!isSaved && (
        <div class="row spread" role="alert">
          <p class="fault">
            {t(
              "This list is not saved: the browser’s storage is full or turned off. Download it before you leave, or delete another.",
            )}
          </p>
          <Button icon="save" onClick={download}>{t("Download")}</Button>
        </div>
      )}
      <Activities load={() => listToPlay(list)} />
      <ListGames language={language} savedId={() => id} />
      <div class="list-actions">
        <Button icon="print" onClick={opening((list) => open(list, id))}>
          {t("Sheets, whiteboard and voice")}
        </Button>
        <HostButton savedId={() => id} />
      </div>
      <div class="list-actions manage">
        <Button onClick={edit}>{t("Edit")}</Button>
        {written && <ShareList list={written} />}
        <Button onClick={download}>{t("Download")}</Button>
        <Button onClick={onDelete}>{t("Delete")}</Button>
      </div>
    </article>
  );
}
